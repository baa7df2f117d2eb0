import { fallbackEffort } from '../../policy/own-effort.ts'
import type { Advice } from '../advice/index.ts'
import type { Services } from '../services.ts'
import { isChild } from '../session/messages.ts'
import type { Menu } from './menu.ts'
import { requestTarget, toSelection, withEffort } from './selection.ts'
import type { EffortSetter } from './types.ts'

/** Hosts before 0.2.2: the effort is set on each request as it leaves. */
export function setOnRequest(services: Services, menu: Menu, advice: Advice): EffortSetter {
  const { sessions, faults } = services
  return {
    canWait: true,
    prepare: async () => {},
    update: menu.showOwnEffort,

    async onRequest({ agent, step, signal }, config) {
      const { id } = agent.session
      const selection = toSelection(config)
      try {
        sessions.dispatch(id, {
          type: 'host-selection',
          selection,
          compare: !menu.isReported() && !isChild(agent.session),
        })
        const target = await requestTarget(services, agent, config, signal)
        await advice.gather(agent, target, signal, true)
        if (signal.aborted) return config
        const decision = sessions.decide(id, target)!
        sessions.record(id, step, decision, target)
        return withEffort(config, decision.send)
      } catch (error) {
        faults.report('host', error, id)
        // `config` may carry our last effort.
        return withEffort(config, fallbackEffort(sessions.state(id), selection))
      }
    },
  }
}
