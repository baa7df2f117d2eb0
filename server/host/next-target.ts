import type { Target } from '../policy/authority.ts'
import type { Meet } from './meet.ts'
import type { Parts } from './parts.ts'
import { savedDefault, selectionOf, targetOf } from './selection.ts'

export type NextTarget = (session: string | undefined, signal?: AbortSignal) => Promise<Target>

/** Where a session's next request will go, whether or not its agent is loaded. */
export function createNextTarget({ ctx, sessions, models }: Parts, { meet }: Meet): NextTarget {
  function offeredIn(session: string) {
    const agent = ctx.get('agents')?.get(session)
    if (!agent) return sessions.state(session).sent
    meet(agent)
    return selectionOf(agent)
  }

  return async (session, signal) => {
    const offered = (session === undefined ? undefined : offeredIn(session)) ?? savedDefault(ctx)
    if (!offered) return targetOf(ctx, { provider: '', model: '', effort: null }, 'the host names no model')
    return targetOf(ctx, offered, await models.lookUp(offered, signal))
  }
}
