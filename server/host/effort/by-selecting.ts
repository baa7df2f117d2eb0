import { routeKey, sameRoute } from '../../contract/efforts.ts'
import { detailOf, Trouble } from '../../faults.ts'
import { type Decision, undecided } from '../../policy/decide.ts'
import { isModel } from '../../policy/efforts.ts'
import { fallbackEffort } from '../../policy/own-effort.ts'
import type { Advice } from '../advice/index.ts'
import type { Services } from '../services.ts'
import type { Agent } from '../types.ts'
import type { Menu } from './menu.ts'
import { knownTarget, requestTarget } from './selection.ts'
import type { EffortSetter } from './types.ts'

const REFRESH_MS = 5 * 60_000

/**
 * Hosts from 0.2.2: a step takes the agent's selection right after its claim, and changing the request throws. So we
 * select whenever the decision may have changed, from the snapshot of the models.
 */
export function setBySelecting(services: Services, menu: Menu, advice: Advice): EffortSetter {
  const { ctx, sessions, models, faults } = services
  /** The decisions that we selected since the agent's last request, oldest first. */
  const selected = new WeakMap<Agent, Decision[]>()

  function update(agent: Agent): void {
    const { id } = agent.session
    if (!sessions.inTurn(id)) return menu.showOwnEffort(agent)
    const target = knownTarget(services, agent)
    const { hostSelection: selection } = target
    if (!isModel(target.model)) void models.lookUp(selection)
    sessions.dispatch(id, { type: 'host-selection', selection, compare: false })
    const decision = faults.contain('host', () => sessions.decide(id, target), id)
    if (decision) selected.set(agent, [...(selected.get(agent) ?? []), decision])
    const effort = decision ? decision.send : fallbackEffort(sessions.state(id), selection)
    if (effort !== selection.effort) menu.select(agent, { ...selection, effort })
  }

  ctx.effect(() => {
    const timer = setInterval(() => models.inUse().forEach((model) => void models.lookUp(model)), REFRESH_MS).unref()
    return () => clearInterval(timer)
  })

  return {
    canWait: false,
    update,

    async prepare(agent) {
      await Promise.all([models.lookUp(knownTarget(services, agent).hostSelection), advice.preloadSkills(agent)])
    },

    async onRequest({ agent, step, signal }, config) {
      const { id } = agent.session
      const target = await requestTarget(services, agent, config, signal)
      if (signal.aborted) return config
      const { hostSelection: sent } = target
      // A pick or a second opinion may have come in since the step took its selection.
      const latest = sessions.decide(id, target)!
      const isBehind = ({ send, row }: Decision) =>
        send === sent.effort && sameRoute(row, sent) && row.turn === latest.row.turn
      const late = detailOf(new Trouble('trouble.modelPending', { model: routeKey(sent) }))
      const decision =
        [...(selected.get(agent) ?? []), latest].findLast(isBehind) ??
        undecided(sessions.inTurn(id)!, target, sent.effort, late)
      selected.set(agent, [decision])
      sessions.record(id, step, decision, target)
      if (advice.isDue(agent))
        advice
          .gather(agent, target, signal, false)
          .then(() => update(agent))
          .catch((error) => faults.report('host', error, id))
      return config
    },
  }
}
