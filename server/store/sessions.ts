import { isDeepStrictEqual } from 'node:util'
import { LRUCache } from 'lru-cache'
import type { ModeChange, State } from '../contract/routes.ts'
import type { Row, SideRequest } from '../contract/row.ts'
import { detailOf, type Faults, warn } from '../faults.ts'
import { bookedRow } from '../policy/booking.ts'
import { type Decision, decide } from '../policy/decide.ts'
import type { DecisionContext, SessionEvent, Target, UserMessage } from '../policy/events.ts'
import { reduce } from '../policy/reduce.ts'
import type { InTurn } from '../policy/state.ts'
import type { Page } from './history-lines.ts'
import type { Store } from './index.ts'

export type Sessions = ReturnType<typeof createSessions>

const VIEWED_SESSIONS = 20

function logLine(session: string, { turn, provider, model, tier, score, source, changes, effort }: Row): string {
  const steps = changes.map(({ kind }) => kind).join(',') || '-'
  return `${session} turn=${turn} tier=${tier} score=${score} by=${source} changes=${steps} ${provider}/${model} effort=${effort}`
}

/** The one owner of each session's state: events go through the policy, and the results into the files. */
export function createSessions({ states, history, preferences }: Store, faults: Faults, env: State['env'] = null) {
  const pickListeners = new Set<(session: string) => void>()
  const viewed = new LRUCache<string, true>({ max: VIEWED_SESSIONS })

  function context(now = Date.now()): DecisionContext {
    const { settings, base } = preferences.view()
    const unsaved = env && { ...settings, floor: base.floor, ceiling: base.ceiling }
    return { settings: unsaved ?? settings, mode: preferences.mode(), env, now }
  }

  function dispatch(session: string, event: SessionEvent, now?: number): void {
    const before = states.get(session)
    const after = reduce(before, event, context(now))
    if (after !== before) states.set(session, after)
  }

  function inTurn(session: string): InTurn | undefined {
    const state = states.get(session)
    return state.turn ? { ...state, turn: state.turn } : undefined
  }

  /** Without an outcome, the turn was cut off by a crash at a time that we do not know. */
  function endTurn(session: string, outcome?: Row['outcome']): void {
    const { turn } = states.get(session)
    if (!turn) return
    const row = bookedRow(turn, outcome ?? 'stopped', outcome && Date.now())
    dispatch(session, { type: 'turn-ended', isCompleted: outcome === 'completed' })
    if (row && !turn.isCleared) history.add(session, { turn: row.turn, row, memory: states.get(session).memory })
  }

  /** Does nothing in a turn that has begun, so a plugin that was loaded mid-turn can join at any event. */
  function startTurn(session: string, turn: number, at?: number): void {
    if (states.get(session).turn?.number === turn) return
    endTurn(session)
    dispatch(session, { type: 'turn-started', turn }, at)
  }

  function judgeMessage(session: string, message: UserMessage, target: Target): void {
    try {
      dispatch(session, { type: 'message', message, target })
    } catch (error) {
      faults.report('judge', error, session)
      dispatch(session, { type: 'judge-failed', message, target, fault: detailOf(error) })
    }
  }

  /** Books a request that is going out. A step that repeats the last decision adds no line to the history. */
  function record(session: string, step: number, decision: Decision, { workspace }: Target): void {
    const isRepeat = isDeepStrictEqual(states.get(session).turn?.request?.row, decision.row)
    dispatch(session, { type: 'requested', step, row: decision.row, thinking: decision.thinking, workspace })
    const { turn, lineage } = states.get(session)
    const row = turn && !isRepeat && bookedRow(turn, 'running')
    if (!row) return
    if (preferences.settings().log) warn(logLine(session, row))
    if (turn.isCleared) return
    history.add(session, { turn: row.turn, row })
    if (!lineage?.parent) return
    const { task, provider, model, tier, effort, source } = row
    history.add(lineage.parent, { turn: lineage.turn, child: { session, task, provider, model, tier, effort, source } })
  }

  /** The user's change of mode and picks: it counts once all of it is saved, and otherwise throws. */
  async function change({ session, ...picked }: ModeChange): Promise<void> {
    const saveMode = () => picked.mode && preferences.saveMode(picked.mode)
    if (session === undefined) return saveMode()
    await states.commit(session, (state) => reduce(state, { type: 'picked', ...picked }, context()), saveMode)
    for (const listener of pickListeners) listener(session)
  }

  /** A running turn's newest figures are in the state, and reach the history when the turn ends. */
  function withRunningTurn(stored: Page): Page {
    const turn = states.peek(stored.session ?? '')?.turn
    const running = turn && bookedRow(turn, 'running')
    const current = (row: Row): Row =>
      row.turn === running?.turn ? { ...row, ...running } : { ...row, outcome: 'stopped' }
    return { ...stored, rows: stored.rows.map((row) => (row.outcome === 'running' ? current(row) : row)) }
  }

  /** A fork's earlier turns are read from its source, so that clearing the source leaves no copy. */
  async function page(session: string, limit: number, before = Infinity): Promise<Pick<Page, 'rows' | 'more'>> {
    const own = withRunningTurn(await history.page(session, limit, before))
    const { forkedFrom } = states.get(session)
    if (!forkedFrom || own.more) return own
    const inherited = await page(forkedFrom.session, limit - own.rows.length, Math.min(before, forkedFrom.turn + 1))
    return { rows: [...inherited.rows, ...own.rows], more: inherited.more }
  }

  /** The session whose own history has this turn of a fork. */
  function ownerOf(session: string, turn: number): string {
    const { forkedFrom } = states.get(session)
    return forkedFrom && turn <= forkedFrom.turn ? ownerOf(forkedFrom.session, turn) : session
  }

  /** The session, among those viewed or changed lately, whose turn began at this very millisecond. */
  async function findByTurn(turn: number, startedAt: number): Promise<string | undefined> {
    const recent = (await history.recent(1)).flatMap(({ session }) => session ?? [])
    for (const session of new Set([...viewed.keys(), ...recent]))
      if ((await history.page(session, 1, turn + 1)).rows[0]?.ts === startedAt / 1000) return session
    return undefined
  }

  return {
    context,
    state: states.get,
    inTurn,
    dispatch,
    startTurn,
    endTurn,
    judgeMessage,
    record,
    change,
    findByTurn,
    onPick: (listener: (session: string) => void) => void pickListeners.add(listener),

    /** Undefined outside a turn. */
    decide(session: string, target: Target): Decision | undefined {
      const state = inTurn(session)
      return state && decide(state, target, context())
    },

    fork(session: string, source: string, turn: number): void {
      const memory = history.memoryAt(ownerOf(source, turn), turn)
      dispatch(session, { type: 'forked', session: source, turn, from: states.get(source), memory })
    },

    recordSide: (session: string, side: SideRequest) =>
      history.add(session, { turn: states.get(session).lastTurn, side }),

    page(session: string, limit: number, before?: number) {
      viewed.set(session, true)
      return page(session, limit, before)
    },

    recent: async (limit: number, before?: number) => (await history.recent(limit, before)).map(withRunningTurn),
  }
}
