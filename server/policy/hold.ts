import type { Hold } from '../contract/changes.ts'
import type { Settings } from '../contract/settings.ts'
import { isAbove, type Tier, tiers } from '../contract/tiers.ts'
import { isStronger, mapTier } from './efforts.ts'
import { currentEffort, type Ledger, missTokens } from './ledger.ts'

/**
 * What staying up for one turn is taken to waste, in re-read tokens, by the tier that would do. An easy turn writes little
 * at any effort, so most of its rent in `balanced` is for the wait. Tuned with `npm run bench:cost`.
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
  const reaches = (effort: string, other: string) => !isStronger(efforts, other, effort)
  // A marker or a pick may have left the session above the ceiling, where it cannot stay.
  const kept = reaches(effortOf(ceiling), current) ? current : effortOf(ceiling)
  const miss = (effort: string) => missTokens(ledger, effort, now)
  const run = [...Object.values(ledger.held).map(({ from }) => from), wanted.tier]
  const rentFor = (tier: Tier) =>
    run.filter((enough) => !isAbove(enough, tier)).reduce((sum, enough) => sum + RENT[switching][enough], 0)
  const affordable = (tier: Tier, effort: string) =>
    reaches(effort, kept) || miss(effort) - miss(kept) < Math.max(freeSwitchTokens, rentFor(tier))
  if (affordable(wanted.tier, wanted.effort)) return null

  const to = tiers.find((tier) => !isAbove(wanted.tier, tier) && affordable(tier, effortOf(tier))) ?? ceiling
  const effort = reaches(effortOf(to), kept) ? kept : effortOf(to)
  const stepDown = effort !== current && { paidTokens: miss(effort) }
  return { kind: 'hold', from: wanted.tier, to, missTokens: miss(wanted.effort), ...stepDown, effort }
}
