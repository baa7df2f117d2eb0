import type { Change, Settings, Tier } from '../http/wire.ts'
import { isAbove, tiers } from '../judge/tier.ts'
import { mapTier, strength } from './efforts.ts'
import { currentEffort, type Ledger, missTokens } from './ledger.ts'

export type Hold = Extract<Change, { kind: 'hold' }>

/** How much each tier writes, relative to `high`. */
const OUTPUT: Record<Tier, number> = { low: 0.5, high: 1, max: 1.7 }
/** How many missed prompt tokens one output token is worth: 4 in money, and 4 times that with the wait. */
const OUTPUT_WORTH = { thrifty: 4, balanced: 16 }

/** The part of a held request's output that the wanted tier would not have written. */
export const wastedOutput = ({ from, to }: Hold, outputTokens: number): number =>
  outputTokens * (1 - OUTPUT[from] / OUTPUT[to])

interface Descent {
  /** The tier that would do, and the effort that it would get. */
  wanted: { tier: Tier; effort: string }
  efforts: string[]
  ledger: Ledger
  settings: Settings
  now: number
}

/** Rent or buy: keeps a warm effort until the output wasted there has paid for the miss. Null is no hold. */
export function holdFor({ wanted, efforts, ledger, settings, now }: Descent): (Hold & { effort: string }) | null {
  const { switching, freeSwitchTokens, ceiling } = settings
  const current = currentEffort(ledger, now)
  if (switching === 'eager' || current === null || !efforts.includes(current)) return null

  const reaches = (effort: string) => strength(efforts, effort) >= strength(efforts, current)
  const miss = (effort: string) => missTokens(ledger, effort, now)
  const affordable = (effort: string) =>
    reaches(effort) || miss(effort) < freeSwitchTokens || ledger.waste * OUTPUT_WORTH[switching] >= miss(effort)
  if (affordable(wanted.effort)) return null

  for (const tier of tiers.filter((other) => !isAbove(wanted.tier, other) && !isAbove(other, ceiling))) {
    const { effort } = mapTier(tier, efforts, settings.efforts)
    if (!affordable(effort)) continue
    const kept = reaches(effort) ? current : effort
    return { kind: 'hold', from: wanted.tier, to: tier, missTokens: miss(wanted.effort), effort: kept }
  }
  return null
}
