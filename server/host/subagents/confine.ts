import { describe } from '../../faults.ts'
import type { Agent, Confinement } from '../types.ts'

// `startActivation` ignores `persona` and `toolFilter`, so there we do to the child what earlier hosts did.

/** Null where it worked, and otherwise the cause. */
const failures = new WeakMap<Agent, string | null>()

function apply({ ctx }: Agent, { persona, toolFilter }: Confinement): void {
  if (toolFilter) ctx.get('tools')!.restrict(toolFilter)
  if (!persona) return
  const prompt = ctx.get('systemPrompt')!
  const order = prompt.getSectionOrder?.('DEPLOYMENT_PERSONA_PREFIX') ?? 0
  prompt.section({ name: 'deployment:persona-prefix', order, text: persona })
}

/** Call it when the agent is created, before its first step takes its tools. */
export function confine(agent: Agent): void {
  const confinement = agent.options.autoEffort?.confinement
  if (!confinement) return
  try {
    apply(agent, confinement)
    failures.set(agent, null)
  } catch (error) {
    failures.set(agent, describe(error))
  }
}

/** A child must not run on with tools that its row denies. */
export function assertConfined(child: Agent | undefined): void {
  const failure = child && failures.get(child)
  if (failure === null) return
  const cause = failure ?? 'it does not run in this host'
  throw new Error(`The child was stopped, since this tool's persona or toolFilter could not be applied: ${cause}`)
}
