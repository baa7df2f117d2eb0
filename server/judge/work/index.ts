import * as v from 'valibot'
import type { Settings } from '../../contract/settings.ts'
import { isAbove, type Tier, tierSchema, tierUp } from '../../contract/tiers.ts'
import { actionOf, type Call } from './action.ts'
import { growthBy, noSize, noteSize, sizeSchema } from './growth.ts'
import { parseInput } from './input.ts'
import { noteTrouble, noTrouble, stuckBy, troubleSchema } from './stuck.ts'

export type { Call }

export type WorkOptions = Pick<Settings, 'escalateOnError' | 'escalateAfter' | 'escalateTo' | 'escalateOnGrowth'>

/** What a turn's calls have shown so far: counts and hashes, never text. */
export const workSchema = v.object({
  size: sizeSchema,
  trouble: troubleSchema,
  /** The request that made the latest call. */
  request: v.nullable(v.object({ step: v.number(), tier: tierSchema, wasStuck: v.boolean() })),
})

export type Work = v.InferOutput<typeof workSchema>

export const emptyWork: Work = { size: noSize, trouble: noTrouble, request: null }

export interface Rise {
  kind: 'growth' | 'escalation'
  tier: Tier
  /** Worded in `locale/` as `work.<reason>`. */
  reason: string
  count: number
}

/** Takes in one call of a turn that is now on `tier`, and says whether the turn rises. */
export function noteCall(
  before: Work,
  call: Call,
  tier: Tier,
  options: WorkOptions,
): { work: Work; rise: Rise | null } {
  const action = actionOf(call)
  const request = before.request?.step === call.step ? before.request : { step: call.step, tier, wasStuck: false }
  // All of a step's calls were made on one tier, so those after a rise say nothing of the new one.
  if (request.wasStuck) return { work: before, rise: null }
  const work = { size: noteSize(before.size, action), trouble: noteTrouble(before.trouble, action), request }

  const stuck = options.escalateOnError && stuckBy(work.trouble, action, options.escalateAfter)
  if (stuck) {
    const to = options.escalateTo === 'max' ? 'max' : tierUp(request.tier)
    const rise: Rise | null = isAbove(to, tier) ? { kind: 'escalation', tier: to, ...stuck } : null
    return { work: { ...work, trouble: noTrouble, request: { ...request, wasStuck: true } }, rise }
  }
  const growth = options.escalateOnGrowth && tier === 'low' && growthBy(work.size, action)
  return { work, rise: growth ? { kind: 'growth', tier: 'high', ...growth } : null }
}

/** How a turn that starts on `tier` rises with its calls. Each rise applies from the request after its `step`. */
export function followWork(
  tier: Tier,
  calls: Call[],
  options?: Partial<WorkOptions>,
): { step: number; tier: Tier; reason: string }[] {
  const input = parseInput({ tier, calls, options })
  let [work, current] = [emptyWork, input.tier]
  return input.calls.flatMap((call) => {
    const { work: next, rise } = noteCall(work, call, current, input.options)
    work = next
    current = rise?.tier ?? current
    return rise ? [{ step: call.step, tier: rise.tier, reason: rise.reason }] : []
  })
}
