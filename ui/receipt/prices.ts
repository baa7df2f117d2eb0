import type { Row } from '../../server/http/wire.ts'

export type Currency = 'USD' | 'CNY'

export interface Price {
  hit: number
  miss: number
  output: number
}

/** From api-docs.deepseek.com/quick_start/pricing. */
export const pricesDate = '2026-12-25'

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
export function priceOf({ model, period }: Row, currency: Currency): Price | null {
  const price = models.get(model)?.[currency]
  if (!price || !period) return null
  const factor = (period === 'peak' ? 2 : 1) / 1e6
  return { hit: price.hit * factor, miss: price.miss * factor, output: price.output * factor }
}
