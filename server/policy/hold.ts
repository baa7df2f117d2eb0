import type { Change, Settings, Tier } from '../http/wire.ts'
import { isAbove, tiers } from '../judge/tier.ts'
import { mapTier, strength } from './efforts.ts'
import { currentEffort, type Ledger, missTokens } from './ledger.ts'

export type Hold = Extract<Change, { kind: 'hold' }>

/**
 * The re-read tokens that going down is worth to one turn, by the tier that would do. An easy turn writes little at
 * any effort, so there is little to save. Tuned with `npm run bench:cost`.
 */
const WORTH = {
  balanced: { low: 8000, high: 100_000 },
  thrifty: { low: 1000, high: 100_000 },
}

interface Descent {
  /** The tier that would do, and the effort that it would get. */
  wanted: { tier: Tier; effort: string }
  efforts: string[]
  ledger: Ledger
  settings: Settings
  now: number
}

/** Rent or buy: keeps a warm effort until going down is worth the miss. Null is no hold. */
export function holdFor({ wanted, efforts, ledger, settings, now }: Descent): (Hold & { effort: string }) | null {
  const { switching, freeSwitchTokens, ceiling } = settings
  const current = currentEffort(ledger, now)
  if (switching === 'eager' || wanted.tier === 'max' || current === null || !efforts.includes(current)) return null

  const effortOf = (tier: Tier) => mapTier(tier, efforts, settings.efforts).effort
  const reaches = (effort: string, other: string) => strength(efforts, effort) >= strength(efforts, other)
  // A marker or a pick may have left the session above the ceiling, where it cannot stay.
  const kept = reaches(effortOf(ceiling), current) ? current : effortOf(ceiling)
  const miss = (effort: string) => missTokens(ledger, effort, now)
  // Doubling ends a run of holds within a few turns, however long the conversation is.
  const allowance = Math.max(freeSwitchTokens, WORTH[switching][wanted.tier] * 2 ** ledger.heldTurns.length)
  const affordable = (effort: string) => reaches(effort, kept) || miss(effort) - miss(kept) < allowance
  if (affordable(wanted.effort)) return null

  const to = tiers.find((tier) => !isAbove(wanted.tier, tier) && affordable(effortOf(tier))) ?? ceiling
  const effort = reaches(effortOf(to), kept) ? kept : effortOf(to)
  return { kind: 'hold', from: wanted.tier, to, missTokens: miss(wanted.effort), effort }
}
