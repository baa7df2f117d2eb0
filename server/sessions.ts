import { isDeepStrictEqual } from 'node:util'
import { describe, type Faults, warn } from './faults.ts'
import type { ModeChange, Row } from './http/wire.ts'
import type { Target } from './policy/authority.ts'
import { type Decision, decide } from './policy/decide.ts'
import type { Said, SessionEvent, World } from './policy/events.ts'
import { reduce } from './policy/reduce.ts'
import type { SessionState } from './policy/state.ts'
import type { Page } from './store/history-lines.ts'
import type { History } from './store/history.ts'
import type { Preferences } from './store/preferences.ts'
import type { States } from './store/states.ts'

export type Sessions = ReturnType<typeof createSessions>

interface Parts {
  states: States
  history: History
  preferences: Preferences
  faults: Faults
}

function logLine(session: string, { turn, provider, model, tier, score, source, changes, effort }: Row): string {
  const steps = changes.map(({ kind }) => kind).join(',') || '-'
  return `${session} turn=${turn} tier=${tier} score=${score} by=${source} changes=${steps} ${provider}/${model} effort=${effort}`
}

/** The one owner of each session's state: events go through the policy, and the results into the store. */
export function createSessions({ states, history, preferences, faults }: Parts) {
  const pickListeners = new Set<(session: string) => void>()
  const world = (): World => ({ settings: preferences.settings(), mode: preferences.mode(), now: Date.now() })

  function dispatch(session: string, event: SessionEvent): void {
    const before = states.get(session)
    const after = reduce(before, event, world())
    if (after !== before) states.set(session, after)
  }

  function endTurn(session: string): void {
    const { turn } = states.get(session)
    if (!turn) return
    const row = turn.request?.row
    if (row) history.add(session, { turn: row.turn, row })
    dispatch(session, { type: 'turn-ended' })
  }

  function startTurn(session: string, turn: number): void {
    // A crash leaves its turn open.
    endTurn(session)
    dispatch(session, { type: 'turn-started', turn })
  }

  function hear(session: string, said: Said): void {
    try {
      dispatch(session, { type: 'said', ...said })
    } catch (error) {
      faults.report('judge', error, session)
      dispatch(session, { type: 'judge-failed', detail: describe(error), ...said })
    }
  }

  /** Notes a request that is going out. A step that repeats the last decision adds no line. */
  function record(session: string, decision: Decision): void {
    const before = states.get(session).turn?.request?.row
    dispatch(session, { type: 'requested', ...decision })
    const { turn, lineage } = states.get(session)
    const row = turn?.request?.row
    if (!row || isDeepStrictEqual(before, row)) return
    history.add(session, { turn: row.turn, row })
    if (preferences.settings().log) warn(logLine(session, row))
    if (!lineage?.parent) return
    const { task, provider, model, tier, effort, source } = row
    history.add(lineage.parent, { turn: lineage.turn, child: { session, task, provider, model, tier, effort, source } })
  }

  /** The user's change of mode and picks: it counts once all of it is saved, and otherwise throws. */
  async function change({ mode, session, ...picked }: ModeChange): Promise<void> {
    const saveMode = () => mode && preferences.saveMode(mode)
    if (session === undefined) return saveMode()
    await states.commit(session, (state) => reduce(state, { type: 'picked', ...picked }, world()), saveMode)
    for (const listener of pickListeners) listener(session)
  }

  /** The running turn's usage is in the state, and reaches the history when the turn ends. */
  function withRunningTurn(page: Page, state: SessionState | undefined): Page {
    const running = state?.turn?.request?.row
    return { ...page, rows: page.rows.map((row) => (row.turn === running?.turn ? { ...row, ...running } : row)) }
  }

  return {
    world,
    state: states.get,
    dispatch,
    startTurn,
    endTurn,
    hear,
    record,
    change,
    onPick: (listener: (session: string) => void) => void pickListeners.add(listener),

    /** For a plugin that was loaded after the turn began. */
    joinTurn(session: string, turn: number): void {
      if (states.get(session).turn?.number !== turn) startTurn(session, turn)
    },

    /** Undefined outside a turn. */
    decide(session: string, target: Target): Decision | undefined {
      const state = states.get(session)
      return state.turn ? decide({ ...state, turn: state.turn }, target, world()) : undefined
    },

    page: async (session: string, limit: number, before?: number) =>
      withRunningTurn(await history.page(session, limit, before), states.get(session)),
    recent: async (limit: number, before?: number) =>
      (await history.recent(limit, before)).map((page) => withRunningTurn(page, states.peek(page.session ?? ''))),
    clearHistory: history.clear,
  }
}
