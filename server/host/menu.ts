import { sameRoute } from '../policy/efforts.ts'
import type { Meet } from './meet.ts'
import type { Parts } from './parts.ts'
import { canSelect, menuChoices, savedDefault, selectionOf, toSelection } from './selection.ts'
import type { SelectModel } from './types.ts'

/** 0.1 has no event for a choice in its model menu, so we wrap the call behind it. Tells whether that worked. */
export function watchMenu({ ctx, sessions, faults }: Parts, { meet }: Meet): () => boolean {
  let isWatching = false

  const watched =
    (selectModel: SelectModel): SelectModel =>
    async (request) => {
      // The call overwrites the saved default, which a blank session follows.
      const defaultBefore = faults.contain('host', () => savedDefault(ctx))
      const reply = await selectModel(request)
      const { result } = reply
      faults.contain('host', () => {
        const { sessionId, reasoningEffort } = request.payload
        const agent = ctx.get('agents')?.get(sessionId)
        if (!isWatching || !result.ok || !agent || canSelect(agent)) return
        meet(agent)
        const selection = toSelection(result.value.selected)
        const isPick = reasoningEffort !== undefined && sameRoute(selectionOf(agent) ?? defaultBefore, selection)
        menuChoices.set(agent, result.value.selected)
        sessions.dispatch(sessionId, { type: 'selected', selection, isPick })
      })
      return reply
    }

  ctx.inject(['apiProxy'], (scope) => {
    const api = scope.apiProxy.sessions
    const original = api?.selectModel
    if (!api || !original) return
    scope.effect(() => {
      const wrapper = watched(original.bind(api))
      api.selectModel = wrapper
      isWatching = true
      return () => {
        isWatching = false
        // If another plugin has wrapped ours, ours stays and only passes calls on.
        if (api.selectModel === wrapper) api.selectModel = original
      }
    })
  })

  return () => isWatching
}
