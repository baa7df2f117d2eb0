import { tierOfEffort } from './efforts.ts'
import type { SideRequest, Stretch } from './row.ts'
import { OUTPUT_RATIO } from './tiers.ts'

// In the figures below NaN stands for unknown, because it carries through arithmetic where null would count as 0.

export type Currency = 'USD' | 'CNY'

export interface Price {
  hit: number
  miss: number
  output: number
}

export type Priced = Pick<Stretch, 'model' | 'period'>

/** From api-docs.deepseek.com/quick_start/pricing. */
export const PRICES_DATE = '2026-12-25'

/** Per million tokens, off-peak. */
const flash = { USD: { hit: 0.003, miss: 0.15, output: 0.6 }, CNY: { hit: 0.02, miss: 1, output: 4 } }
const pro = { USD: { hit: 0.022, miss: 0.66, output: 1.98 }, CNY: { hit: 0.15, miss: 4.5, output: 13.5 } }

const models = new Map([
  ['deepseek-flash', flash],
  ['deepseek-v4-flash', flash],
  ['deepseek-v4-flash-vision-exp', flash],
  ['deepseek-v4-pro', pro],
])

/** Per token. Only DeepSeek's own routes have a period; resellers set their own prices. */
export function priceOf({ model, period }: Priced, currency: Currency): Price | null {
  const price = models.get(model)?.[currency]
  if (!price || !period) return null
  const factor = (period === 'peak' ? 2 : 1) / 1e6
  return { hit: price.hit * factor, miss: price.miss * factor, output: price.output * factor }
}

/** Measured: the reported tokens at list prices. */
export function costOf(requests: Stretch | SideRequest, currency: Currency): number {
  const [price, { tokens }] = [priceOf(requests, currency), requests]
  if (!price || !tokens) return NaN
  const cached = tokens.cacheReadTokens ?? NaN
  return cached * price.hit + tokens.inputTokens * price.miss + tokens.outputTokens * price.output
}

/** What reading tokens again costs over finding them in the cache. */
export function rereadCost(route: Priced, tokens: number, currency: Currency): number {
  const price = priceOf(route, currency)
  return price ? tokens * (price.miss - price.hit) : NaN
}

function ratioOf(effort: string | null): number {
  const tier = tierOfEffort(effort)
  return tier ? OUTPUT_RATIO[tier] : NaN
}

/** Estimated: what `baseline` would have written, minus what was written. Negative when we sent more. */
export function savedOutput({ effort, tokens }: Stretch, baseline: string | null): number {
  if (!tokens) return NaN
  return effort === baseline ? 0 : tokens.outputTokens * (ratioOf(baseline) / ratioOf(effort) - 1)
}

/** Estimated: the price of the saved output, less that of the re-reads that switching caused. */
export function netSaving(stretch: Stretch, baseline: string | null, currency: Currency): number {
  const outputPrice = priceOf(stretch, currency)?.output ?? NaN
  return (
    savedOutput(stretch, baseline) * outputPrice - rereadCost(stretch, stretch.tokens?.rereadTokens ?? NaN, currency)
  )
}
