import * as v from 'valibot'
import type { Settings } from '../../contract/settings.ts'
import { type Tier, tierUp } from '../../contract/tiers.ts'

export interface Call {
  step: number
  tool: string
  target?: string
  failed: boolean
  tail?: string
}

export type WorkOptions = Pick<Settings, 'escalateOnError' | 'escalateAfter' | 'escalateTo' | 'escalateOnGrowth'>

export const workSchema = v.object({ failures: v.number() })
export type Work = v.InferOutput<typeof workSchema>
export const emptyWork: Work = { failures: 0 }

export interface Rise {
  kind: 'growth' | 'escalation'
  tier: Tier
  reason: string
  count: number
}

export function noteCall(work: Work, call: Call, tier: Tier, options: WorkOptions): { work: Work; rise: Rise | null } {
  const count = call.failed ? work.failures + 1 : 0
  if (options.escalateOnError && tier !== 'max' && count >= options.escalateAfter) {
    const to = options.escalateTo === 'max' ? 'max' : tierUp(tier)
    return { work: emptyWork, rise: { kind: 'escalation', tier: to, reason: 'failing-calls', count } }
  }
  const isLong = options.escalateOnGrowth && tier === 'low' && call.step >= 8
  return {
    work: { failures: count },
    rise: isLong ? { kind: 'growth', tier: 'high', reason: 'long', count: call.step } : null,
  }
}

export function followWork(start: Tier, calls: Call[], given: Partial<WorkOptions> = {}) {
  const options: WorkOptions = {
    escalateOnError: true,
    escalateAfter: 3,
    escalateTo: 'next',
    escalateOnGrowth: true,
    ...given,
  }
  let [work, tier] = [emptyWork, start]
  return calls.flatMap((call) => {
    const noted = noteCall(work, call, tier, options)
    work = noted.work
    tier = noted.rise?.tier ?? tier
    return noted.rise ? [{ step: call.step, tier, reason: noted.rise.reason }] : []
  })
}
