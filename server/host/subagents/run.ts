import type { SubagentTool } from '../../contract/settings.ts'
import { textOf } from '../session/messages.ts'
import type { Services } from '../services.ts'
import { isModel } from '../../policy/efforts.ts'
import type { Agent, ChildRun, HostServices } from '../types.ts'
import { assertConfined } from './confine.ts'
import type { Delegation } from './definition.ts'
import { childEffort } from './effort.ts'

export interface Order extends Delegation {
  row: SubagentTool
  parent: Agent
  signal: AbortSignal
  /** Our tools that the parent has, and whether the host has one of that name too. */
  tools: { name: string; replaces: boolean }[]
}

/** The host's filter cannot see tools that are registered per agent, and throws on their names. */
function splitFilter({ row: { toolFilter }, tools }: Order) {
  const { allow, deny } = toolFilter ?? {}
  const isHosts = (name: string) => tools.find((tool) => tool.name === name)?.replaces ?? true
  const hosts = { ...(allow && { allow: allow.filter(isHosts) }), ...(deny && { deny: deny.filter(isHosts) }) }
  const ours = tools.map(({ name }) => name).filter((name) => (allow?.includes(name) ?? true) && !deny?.includes(name))
  return { ours, hosts: (allow ?? deny) && hosts }
}

function start(subagents: HostServices['subagents'], provider: string, request: object): Promise<ChildRun> {
  // 0.2.1 wants the task nested, later versions flat.
  return subagents.startActivation
    ? subagents.startActivation({ provider, ...request, request, delivery: 'caller' })
    : subagents.start(provider, request)
}

async function answerOf(run: ChildRun): Promise<string> {
  const { output, stopReason, diagnostic } = await run.result
  const text = textOf(output)
  if (stopReason === 'completed') return text
  const parts = [`The child did not finish (${stopReason}).`, diagnostic, text && `It had written:\n${text}`]
  throw new Error(parts.filter(Boolean).join('\n'))
}

/** Runs one child to its end, on the parent's current model. */
export async function runChild({ ctx, models, faults }: Services, order: Order): Promise<string> {
  const { row, parent, signal } = order
  const { provider, model: id } = { ...parent.session.requestHeader()!.config, ...row.agentOptions }
  const model = await models.lookUp({ provider, model: id }, signal)
  signal.throwIfAborted()
  if (!isModel(model)) throw new Error(`The efforts of the child's model are unknown: ${model.detail}`)
  const effort = childEffort(row, order.reasoning_effort, model)
  const filter = splitFilter(order)
  const subagents = ctx.get('subagents')!
  const confinement = {
    ...(row.persona && { persona: row.persona }),
    ...(filter.hosts && { toolFilter: filter.hosts }),
  }
  const isOursToConfine = !!subagents.startActivation && Object.keys(confinement).length > 0

  const run = await start(subagents, row.provider, {
    label: order.description,
    prompt: [{ type: 'text', text: order.prompt }],
    parent,
    signal,
    agentOptions: {
      ...row.agentOptions,
      provider,
      model: id,
      autoEffort: { effort, tools: filter.ours, ...(isOursToConfine && { confinement }) },
      ...(parent.model && { reasoningEffort: effort }),
    },
    ...(!isOursToConfine && confinement),
    ...(row.maxDepth !== 'provider-managed' && { maxDepth: row.maxDepth }),
  })
  // A run that is released unread may still reject.
  run.result.catch(() => {})
  let released: Promise<unknown> | undefined
  const dispose = async () => run.dispose()
  const release = () =>
    (released ??= dispose().catch((error) => faults.report('subagent-tools', error, parent.session.id)))
  // With `startActivation` the signal reaches only a child that has yet to start.
  signal.addEventListener('abort', release)
  try {
    signal.throwIfAborted()
    if (isOursToConfine) assertConfined(ctx.get('agents')?.get(run.childId ?? ''))
    return await answerOf(run)
  } finally {
    signal.removeEventListener('abort', release)
    await release()
  }
}
