import { sameRoute } from '../../contract/efforts.ts'
import { isModel } from '../../policy/efforts.ts'
import type { Selection } from '../../policy/events.ts'
import { nextDecision } from '../../policy/forecast.ts'
import type { Services } from '../services.ts'
import { isChild } from '../session/messages.ts'
import type { Agent, CallConfig, SelectModel } from '../types.ts'
import { knownTarget, menuChoices, savedDefault, toSelection, withEffort } from './selection.ts'

export type Menu = ReturnType<typeof watchMenu>

/** The host's model menu: what the user chooses there, and where its tick stands. */
export function watchMenu(services: Services) {
  const { ctx, sessions, faults } = services
  let isOurs = false
  let isWrapped = false

  /** Choosing an effort pauses auto, and choosing another model does not. */
  function noteChoice(agent: Agent, chosen: CallConfig, namesEffort: boolean, defaultBefore: Selection | undefined) {
    const before = menuChoices.get(agent) ?? agent.session.requestHeader()?.config ?? defaultBefore
    menuChoices.set(agent, chosen)
    const isPick = namesEffort && sameRoute(before, chosen)
    sessions.dispatch(agent.session.id, { type: 'menu-choice', selection: toSelection(chosen), isPick })
  }

  const watched =
    (selectModel: SelectModel): SelectModel =>
    async (request) => {
      // The call overwrites the saved default, which a blank session follows.
      const defaultBefore = faults.contain('host', () => savedDefault(ctx))
      const reply = await selectModel(request)
      faults.contain('host', () => {
        const { sessionId, reasoningEffort } = request.payload
        const agent = ctx.get('agents')?.get(sessionId)
        if (isWrapped && agent && reply.result.ok)
          noteChoice(agent, reply.result.value.selected, reasoningEffort !== undefined, defaultBefore)
      })
      return reply
    }

  // 0.1 has no event for a choice, so we wrap the call behind it.
  ctx.inject(['apiProxy'], (scope) => {
    const api = scope.apiProxy.sessions
    const original = api?.selectModel
    if (!api || !original) return
    scope.effect(() => {
      const wrapper = watched(original.bind(api))
      api.selectModel = wrapper
      isWrapped = true
      return () => {
        isWrapped = false
        // If another plugin has wrapped ours, ours stays and only passes calls on.
        if (api.selectModel === wrapper) api.selectModel = original
      }
    })
  })

  /** On 0.2.1 this moves the tick, and from 0.2.2 it also sets the effort. The saved default stays as it is. */
  function select(agent: Agent, { provider, model, effort }: Selection): void {
    const config = withEffort({ provider, model }, effort)
    isOurs = true
    try {
      if (agent.model) agent.model.select(config)
      else agent.session.append('model/selection', config)
    } finally {
      isOurs = false
    }
  }

  /** Undefined on 0.1, whose tick we cannot move, and in a blank session. */
  function ticked(agent: Agent): CallConfig | undefined {
    if (agent.model) return agent.session.requestHeader() && agent.model.current()
    const menu = ctx.get('sessionController') && ctx.get('sessionProjections')?.stateOf(agent.session, 'modelSelection')
    return menu?.pending ?? menu?.lastUsed ?? undefined
  }

  return {
    select,
    isReported: (): boolean => isWrapped || !!ctx.get('sessionController'),

    /** 0.2 logs each selection without its author, and saves a user's as the default afterwards. False for ours. */
    onLogged(agent: Agent, chosen: CallConfig): boolean {
      if (isOurs) menuChoices.set(agent, chosen)
      else noteChoice(agent, chosen, chosen.reasoningEffort !== undefined, savedDefault(ctx))
      return !isOurs
    },

    /** The host ignores a click on the ticked effort, so while we stand aside the tick goes back to the user's own. */
    showOwnEffort(agent: Agent): void {
      const state = sessions.state(agent.session.id)
      const tick = !state.turn && !isChild(agent.session) && ticked(agent)
      if (!tick) return
      const target = knownTarget(services, agent)
      if (!isModel(target.model)) return
      const { row, send } = nextDecision(state, target, sessions.context())
      const isShown = (tick.reasoningEffort ?? target.model.defaultEffort) === row.effort
      if (row.level === null && !isShown) select(agent, { ...target.hostSelection, effort: send })
    },
  }
}
