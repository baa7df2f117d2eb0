import type { Change, Settings, Tier } from '../http/wire.ts'
import { isAbove, tiers } from '../judge/tier.ts'
import { mapTier, strength } from './efforts.ts'
import { currentEffort, type Ledger, missTokens } from './ledger.ts'

export type Hold = Extract<Change, { kind: 'hold' }>

/**
 * What staying up for one turn is taken to waste, in re-read tokens, by the tier that would do. An easy turn writes
 * little at any effort, and most of its rent in `balanced` is for the wait. Tuned with `npm run bench:cost`.
 */
const RENT = {
  balanced: { low: 16_000, high: 150_000, max: 0 },
  thrifty: { low: 4000, high: 150_000, max: 0 },
}

interface Descent {
  /** The tier that would do, and the effort that it would get. */
  wanted: { tier: Tier; effort: string }
  efforts: string[]
  ledger: Ledger
  settings: Settings
  now: number
}

/** Rent or buy: keeps a warm effort until the rent for staying covers the miss. Null is no hold. */
export function holdFor({ wanted, efforts, ledger, settings, now }: Descent): (Hold & { effort: string }) | null {
  const { switching, freeSwitchTokens, ceiling } = settings
  const current = currentEffort(ledger, now)
  if (switching === 'eager' || wanted.tier === 'max' || current === null || !efforts.includes(current)) return null

  const effortOf = (tier: Tier) => mapTier(tier, efforts, settings.efforts).effort
  const reaches = (effort: string, other: string) => strength(efforts, effort) >= strength(efforts, other)
  // A marker or a pick may have left the session above the ceiling, where it cannot stay.
  const kept = reaches(effortOf(ceiling), current) ? current : effortOf(ceiling)
  const miss = (effort: string) => missTokens(ledger, effort, now)
  const run = [...Object.values(ledger.held), wanted.tier]
  const rentFor = (tier: Tier) =>
    run.filter((needed) => !isAbove(needed, tier)).reduce((sum, needed) => sum + RENT[switching][needed], 0)
  const affordable = (tier: Tier, effort: string) =>
    reaches(effort, kept) || miss(effort) - miss(kept) < Math.max(freeSwitchTokens, rentFor(tier))
  if (affordable(wanted.tier, wanted.effort)) return null

  const to = tiers.find((tier) => !isAbove(wanted.tier, tier) && affordable(tier, effortOf(tier))) ?? ceiling
  const effort = reaches(effortOf(to), kept) ? kept : effortOf(to)
  return { kind: 'hold', from: wanted.tier, to, missTokens: miss(wanted.effort), effort }
}
