import { priceOf } from '../../server/contract/prices.ts'
import { byTier, OUTPUT_RATIO, type Tier } from '../../server/contract/tiers.ts'

// The provider's side of a replay. docs/cost.md gives the basis of each figure.

const OUTPUT_AT_HIGH = 500

export interface Tokens {
  hit: number
  miss: number
  output: number
}

/** The data marks no compactions, so a prompt that lost a quarter of its size is taken for one. */
export const isCompacted = (before: number, prompt: number): boolean => prompt < 0.75 * before

/** One conversation's requests, with a prompt cache for each tier. */
export function createCache(): (tier: Tier, prompt: number) => Tokens {
  let [cached, last] = [byTier(() => 0), 0]
  return (tier, prompt) => {
    const kept = isCompacted(last, prompt) ? 0 : prompt
    const hit = Math.min(cached[tier], kept)
    cached = byTier((each) => (each === tier ? prompt : Math.min(cached[each], kept)))
    last = prompt
    return { hit, miss: prompt - hit, output: OUTPUT_AT_HIGH * OUTPUT_RATIO[tier] }
  }
}

/** In dollars, off-peak. */
export function costOf(requests: Tokens[], model: string): number {
  const price = priceOf({ model, period: 'offpeak' }, 'USD')!
  return requests.reduce(
    (sum, { hit, miss, output }) => sum + hit * price.hit + miss * price.miss + output * price.output,
    0,
  )
}
