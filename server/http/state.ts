import { routeKey } from '../contract/efforts.ts'
import type { State } from '../contract/routes.ts'
import type { Row } from '../contract/row.ts'
import { sessionView } from '../policy/view.ts'
import type { RouteServices } from './services.ts'

interface Query {
  session?: string | undefined
  before?: number | undefined
  limit: number
}

function withRows(sessions: Record<string, Row[]>): Pick<State, 'sessions' | 'last' | 'tier' | 'effort'> {
  const newest = Object.values(sessions).flatMap((rows) => rows.slice(-1))
  const last = newest.toSorted((a, b) => a.ts - b.ts).at(-1) ?? null
  return { sessions, last, tier: last?.tier ?? null, effort: last?.effort ?? null }
}

/** This is where the user reads what went wrong, so a fault here costs the reply only the part that it touches. */
export async function stateOf(services: RouteServices, { session, limit, before }: Query): Promise<State> {
  const { host, sessions, preferences, faults } = services
  const page = session === undefined ? undefined : await sessions.page(session, limit, before)
  const recent = page ? [] : await sessions.recent(limit, before)
  const upcoming = await host.upcoming(session).catch((error) => faults.report('host', error, session))
  const state = session === undefined ? undefined : sessions.state(session)
  const view =
    state && upcoming && faults.contain('host', () => sessionView(state, upcoming, sessions.context()), session)
  const used = page && new Set([...(upcoming ? [upcoming.target.hostSelection] : []), ...page.rows].map(routeKey))
  const models = host.models.inUse().filter((model) => used?.has(routeKey(model)) ?? true)
  const { settings, problems } = preferences.view()
  const pages = page ? [{ session, rows: page.rows }] : recent.filter((each) => each.session !== null)
  return {
    mode: preferences.mode(),
    updatedAt: preferences.updatedAt(),
    env: sessions.context().env,
    ...withRows(Object.fromEntries(pages.map((each) => [each.session, each.rows]))),
    models: Object.fromEntries(models.map((model) => [routeKey(model), model.efforts])),
    language: settings.language,
    judgeUrl: settings.judgeUrl,
    opinion: host.opinionState(upcoming?.target),
    command: host.commandName(session),
    hostSettings: host.settingsFile(),
    faults: faults.list(session),
    problems: problems.length,
    ...(state && { pick: state.pick }),
    ...(view && page && { session: { ...view, more: page.more } }),
  }
}
