import type { Mode, ModeChange, SessionPick, SessionView, State } from '../../server/contract/routes.ts'
import type { Row, Source } from '../../server/contract/row.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { makeChoice, makeView } from './fixtures.ts'
import type { Routes } from './network.ts'

export const sessionId = 'session-1'

const initial = () => ({
  mode: 'auto' as Mode,
  pick: null as SessionPick | null,
  rows: [] as Row[],
  view: makeView(),
  shared: {
    language: 'auto',
    judgeUrl: '',
    env: null,
    opinion: null,
    command: 'effort',
    hostSettings: 'cordis.patch.yml',
    faults: [],
    problems: 0,
  } as Partial<State>,
})

export type Facts = ReturnType<typeof initial>

const choice = (source: Source, level: Tier | null, change: object) =>
  makeChoice({ source, level, effort: level ?? 'high', changes: [change] })

/** Enough of the server's answer for a click to show its effect. A test sets `view.next` for anything else. */
function decided({ view, pick, mode }: Facts): Partial<SessionView> {
  const standing =
    pick === 'own'
      ? choice('menu', null, { kind: 'menu' })
      : pick
        ? choice('pick', pick, { kind: 'pick', to: pick })
        : mode === 'manual' && choice('manual', null, { kind: 'manual' })
  const next = (view.once && choice('once', view.once, { kind: 'once', to: view.once })) || standing || null
  return view.next ? {} : { next, source: standing ? standing.source : view.source }
}

/** The far side of the `state` and `mode` routes for one session. A test may change `facts` at any time. */
export function fakeBackend(given: Partial<Facts> = {}) {
  const facts = { ...initial(), ...given, shared: { ...initial().shared, ...given.shared } }
  const routes: Routes = {
    'GET state'({ query }) {
      const older = facts.rows.filter((row) => query.session === sessionId && row.turn < Number(query.before ?? 1e9))
      const rows = older.slice(-Number(query.limit ?? 20))
      const session = { ...facts.view, ...decided(facts), more: older.length > rows.length }
      const own = query.session && { pick: facts.pick, session, sessions: { [query.session]: rows } }
      return { mode: facts.mode, sessions: {}, ...facts.shared, ...own }
    },
    'POST mode'({ body }) {
      const { view } = facts
      const { mode = facts.mode, pick, once, drop = view.dropping, hurry }: ModeChange = body
      Object.assign(facts, { mode }, pick !== undefined && !once && { pick })
      Object.assign(view, { dropping: drop }, once && { once: pick })
      if (hurry !== undefined) {
        const next = hurry ? choice('hurry', 'low', { kind: 'hurry', to: 'low' }) : view.running.sent
        view.running = { ...view.running, next, canHurry: !hurry }
      }
      return { mode }
    },
  }
  return { facts, routes }
}
