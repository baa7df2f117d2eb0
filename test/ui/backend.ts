import type { Mode, ModeChange, SessionPick, State } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { makeView } from './fixtures.ts'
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

/** The far side of the `state` and `mode` routes for one session. A test may change `facts` at any time. */
export function fakeBackend(given: Partial<Facts> = {}) {
  const facts = { ...initial(), ...given, shared: { ...initial().shared, ...given.shared } }
  const decider = () =>
    facts.pick === 'own' ? 'menu' : facts.pick ? 'pick' : facts.mode === 'manual' ? 'manual' : null
  const routes: Routes = {
    'GET state'({ query }) {
      const older = facts.rows.filter((row) => query.session === sessionId && row.turn < Number(query.before ?? 1e9))
      const rows = older.slice(-Number(query.limit ?? 20))
      const source = facts.view.source === 'off' ? 'off' : (decider() ?? facts.view.source)
      const session = { ...facts.view, source, more: older.length > rows.length }
      const own = query.session && { pick: facts.pick, session, sessions: { [query.session]: rows } }
      return { mode: facts.mode, sessions: {}, ...facts.shared, ...own }
    },
    'POST mode'({ body }) {
      const { mode = facts.mode, pick, once, drop }: ModeChange = body
      facts.mode = mode
      if (pick !== undefined && !once) facts.pick = pick
      if (pick === null || (pick && pick !== 'own' && once)) facts.view.once = pick
      if (drop) facts.view.dropping = true
      return { mode }
    },
  }
  return { facts, routes }
}
