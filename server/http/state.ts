import type { NextTarget } from '../host/next-target.ts'
import type { Parts } from '../host/parts.ts'
import { routeKey } from '../policy/efforts.ts'
import { sessionView } from '../policy/outlook.ts'
import type { Page } from '../store/history-lines.ts'
import type { State } from './wire.ts'

interface Query {
  session?: string | undefined
  before?: number | undefined
  limit: number
}

function overview({ preferences, faults }: Parts, pages: Page[], session?: string): Omit<State, 'models'> {
  const rows = pages.flatMap((page) => page.rows.slice(-1))
  const last = rows.toSorted((a, b) => a.ts - b.ts).at(-1) ?? null
  const { settings, problems } = preferences.view()
  return {
    mode: preferences.mode(),
    updatedAt: preferences.updatedAt(),
    last,
    tier: last?.tier ?? null,
    effort: last?.effort ?? null,
    sessions: Object.fromEntries(pages.flatMap((page) => (page.session === null ? [] : [[page.session, page.rows]]))),
    language: settings.language,
    judgeUrl: settings.judgeUrl,
    faults: faults.list(session),
    problems: problems.length,
  }
}

/** This is where the user reads what went wrong, so a fault here costs the reply only the part that it touches. */
export async function stateOf(parts: Parts, nextTarget: NextTarget, { session, limit, before }: Query): Promise<State> {
  const { sessions, models, faults } = parts
  const target = await nextTarget(session).catch((error) => faults.report('host', error, session))
  const declared = models.inUse().map((model) => [routeKey(model), model.efforts] as const)
  if (session === undefined)
    return { ...overview(parts, await sessions.recent(limit, before)), models: Object.fromEntries(declared) }

  const page = await sessions.page(session, limit, before)
  const state = sessions.state(session)
  const view = target && faults.contain('host', () => sessionView(state, target, sessions.world()), session)
  const used = new Set([...(target ? [target.offered] : []), ...page.rows].map(routeKey))
  return {
    ...overview(parts, [{ ...page, session }], session),
    models: Object.fromEntries(declared.filter(([key]) => used.has(key))),
    pick: state.pick,
    ...(view && { session: { ...view, more: page.more } }),
  }
}
