import { fallbackEffort } from '../policy/own-effort.ts'
import type { Meet } from './meet.ts'
import { isChild } from './messages.ts'
import type { Parts } from './parts.ts'
import { canSelect, targetOf, toSelection, withEffort } from './selection.ts'

/** Hosts before 0.2.2: the effort is set on each request as it leaves. */
export function applyOnRequest(parts: Parts, { meet }: Meet, isMenuWatched: () => boolean): void {
  const { ctx, listener, sessions, models, faults } = parts

  listener.amend('agent/request', async ({ agent, turn, signal }, config) => {
    if (canSelect(agent)) return config
    const { session } = agent
    const offered = toSelection(config)
    try {
      meet(agent)
      sessions.joinTurn(session.id, turn)
      sessions.dispatch(session.id, {
        type: 'offered',
        selection: offered,
        compare: !isMenuWatched() && !isChild(session),
      })
      const model = await models.lookUp(offered, signal)
      if (signal.aborted) return config
      if (typeof model === 'string') faults.report('models', model, session.id)
      const decision = sessions.decide(session.id, targetOf(ctx, offered, model))!
      sessions.record(session.id, decision)
      return withEffort(config, decision.send)
    } catch (error) {
      faults.report('host', error, session.id)
      // `config` may carry our last effort.
      return withEffort(config, fallbackEffort(sessions.state(session.id), offered))
    }
  })
}
