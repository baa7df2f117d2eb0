import type { Target } from '../policy/authority.ts'
import type { Model } from '../policy/efforts.ts'
import type { Selection } from '../policy/events.ts'
import type { Agent, CallConfig, Context } from './types.ts'

/** Menu choices, which 0.1 keeps to itself and forgets at a restart. At module level, to outlive a reload as they do. */
export const menuChoices = new WeakMap<Agent, CallConfig>()

export const toSelection = ({ provider, model, reasoningEffort }: CallConfig): Selection => ({
  provider,
  model,
  effort: reasoningEffort ?? null,
})

export function withEffort(config: CallConfig, effort: string | null): CallConfig {
  const { reasoningEffort: _, ...rest } = config
  return effort === null ? rest : { ...rest, reasoningEffort: effort }
}

export const canSelect = (agent: Agent): agent is Agent & Required<Pick<Agent, 'model'>> =>
  typeof agent.model?.select === 'function'

export function savedDefault(ctx: Context): Selection | undefined {
  const saved = ctx.get('agentDefaultModel')?.currentSelection()
  return saved && toSelection(saved)
}

/** What the agent's next request starts from; undefined while it still follows the saved default. */
export function selectionOf(agent: Agent): Selection | undefined {
  const config = canSelect(agent)
    ? agent.model.current()
    : (menuChoices.get(agent) ?? agent.session.requestHeader()?.config)
  return config && toSelection(config)
}

export const targetOf = (ctx: Context, offered: Selection, model: Model | string): Target => ({
  offered,
  model,
  // Only `respectExplicit` reads it, and the host works it out anew each time.
  get savedDefault() {
    return savedDefault(ctx)
  },
})
