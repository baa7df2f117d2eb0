import type { Selection, Target } from '../../policy/events.ts'
import type { Services } from '../services.ts'
import { isChild } from '../session/messages.ts'
import type { Agent, CallConfig, Context } from '../types.ts'

/** Each agent's last choice in the model menu. At module level, to outlive a reload as the host's own record does. */
export const menuChoices = new WeakMap<Agent, CallConfig>()

export const NO_SELECTION: Selection = { provider: '', model: '', effort: null }

export const toSelection = ({ provider, model, reasoningEffort }: CallConfig): Selection => ({
  provider,
  model,
  effort: reasoningEffort ?? null,
})

export function withEffort(config: CallConfig, effort: string | null): CallConfig {
  const { reasoningEffort: _, ...rest } = config
  return effort === null ? rest : { ...rest, reasoningEffort: effort }
}

export function savedDefault(ctx: Context): Selection | undefined {
  const saved = ctx.get('agentDefaultModel')?.currentSelection()
  return saved && toSelection(saved)
}

/** What the agent's next request starts from; undefined while it still follows the saved default. */
export function selectionOf(agent: Agent): Selection | undefined {
  const { session, options } = agent
  const childsOwn = isChild(session) && options.provider ? (options as CallConfig) : undefined
  const config = agent.model?.current?.() ?? childsOwn ?? menuChoices.get(agent) ?? session.requestHeader()?.config
  return config && toSelection(config)
}

export const targetOf = (
  ctx: Context,
  hostSelection: Selection,
  model: Target['model'],
  workspace?: string | null,
): Target => ({
  hostSelection,
  model,
  workspace: workspace ?? null,
  // Only `respectExplicit` reads it, and the host works it out anew each time.
  get savedDefault() {
    return savedDefault(ctx)
  },
})

/** The agent's next request, for where we cannot wait for a look-up. */
export function knownTarget({ ctx, models }: Services, agent: Agent): Target {
  const selection = selectionOf(agent) ?? savedDefault(ctx) ?? NO_SELECTION
  return targetOf(ctx, selection, models.known(selection), agent.session.header.cwd)
}

/** The request that is about to leave, with a fresh look-up. */
export async function requestTarget(
  services: Services,
  agent: Agent,
  config: CallConfig,
  signal: AbortSignal,
): Promise<Target> {
  const selection = toSelection(config)
  const model = await services.models.lookUp(selection, signal, agent.session.id)
  return targetOf(services.ctx, selection, model, agent.session.header.cwd)
}
