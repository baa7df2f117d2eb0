import { isDeepStrictEqual } from 'node:util'
import type { SubagentTool } from '../../contract/settings.ts'
import { isChild } from '../session/messages.ts'
import type { Services } from '../services.ts'
import type { Agent, Dispose } from '../types.ts'
import { Trouble } from '../../faults.ts'
import { defineTool } from './definition.ts'
import { runChild } from './run.ts'

interface Registration {
  name: string
  replaces: boolean
  disposers: (Dispose | undefined)[]
}

/** Per agent: only there can a tool replace a preset's, and a global duplicate stops the headless profile. */
export function createSubagentTools(services: Services) {
  const { ctx, preferences, faults } = services
  const registered = new Map<Agent, Registration[]>()
  const wanted = () => (preferences.settings().enabled ? preferences.settings().subagentTools : [])
  let rows = wanted()

  /** A child gets no tool that a filter took from it. */
  function isOffered(name: string, agent: Agent): boolean {
    const { session, options } = agent
    if (options.autoEffort) return options.autoEffort.tools.includes(name)
    const parent = isChild(session) && ctx.get('agents')?.get(session.header.parentSession ?? '')
    if (!parent) return true
    const parents = registered.get(parent)?.find((tool) => tool.name === name)
    return !!parents && (!parents.replaces || !!agent.ctx.get('tools')?.get(name, agent))
  }

  function register(row: SubagentTool, agent: Agent): Registration {
    const { toolName: name } = row
    const provider = ctx.get('subagents')?.getProvider(row.provider)
    if (!provider) throw new Trouble('trouble.noProvider', { tool: name, provider: row.provider })
    const tool = defineTool(row, !!provider.inheritsParentContext, (delegation, { signal }) =>
      runChild(services, { ...delegation, row, parent: agent, signal, tools: registered.get(agent) ?? [] }),
    )
    const tools = agent.ctx.get('tools')!
    const replaces = !!tools.get(name, agent)
    // The host's prompt tells the model to run the tool of this name in the background, which ours refuses.
    const silence = () => agent.ctx.get('systemPrompt')?.section({ name: `tool:${name}`, order: 0, text: '' })
    return { name, replaces, disposers: [tools.register(tool), replaces ? silence() : undefined] }
  }

  function equip(agent: Agent): void {
    const offered = rows.filter(({ toolName }) => isOffered(toolName, agent))
    const tools = offered.flatMap(
      (row) => faults.contain('subagent-tools', () => register(row, agent), agent.session.id) ?? [],
    )
    if (tools.length > 0) registered.set(agent, tools)
  }

  function removeAll(): void {
    const disposers = [...registered.values()].flat().flatMap((tool) => tool.disposers)
    registered.clear()
    for (const dispose of disposers) faults.contain('subagent-tools', () => dispose?.())
  }

  preferences.onChange(() => {
    if (isDeepStrictEqual(rows, wanted())) return
    rows = wanted()
    removeAll()
    ctx.get('agents')?.list().forEach(equip)
  })
  ctx.effect(() => removeAll)

  return { equip, forget: (agent: Agent) => void registered.delete(agent) }
}
