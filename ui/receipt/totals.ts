import type { Row, Tier, Usage } from '../../server/http/wire.ts'
import { barsOf } from '../shared/tiers.ts'
import { type Currency, priceOf } from './prices.ts'

/** A sum over the turns where the figure is known; null when it is known for none. */
export type Total = { value: number; turns: number } | null

/** How much each tier writes for the same work. A rough figure, which is why savings are estimates. */
export const outputRatio: Record<Tier, number> = { low: 0.5, high: 1, max: 1.7 }

function ratioOf(effort: string | null): number {
  const tier = barsOf({ level: null, effort })
  return tier ? outputRatio[tier] : NaN
}

/** Negative when we sent more than the user's own effort; NaN when either effort has no known ratio. */
function savedOutput({ ownEffort, usage }: Row): number {
  const savedBy = ({ effort, tokens }: Usage['outputByEffort'][number]) =>
    effort === ownEffort ? 0 : tokens * (ratioOf(ownEffort) / ratioOf(effort) - 1)
  return usage?.outputByEffort.reduce((sum, part) => sum + savedBy(part), 0) ?? NaN
}

const cached = ({ usage }: Row) => usage?.cacheReadTokens ?? NaN
const reread = ({ usage }: Row) => usage?.rereadTokens ?? NaN

function cost(row: Row, currency: Currency): number {
  const price = priceOf(row, currency)
  if (!price || !row.usage) return NaN
  return cached(row) * price.hit + row.usage.inputTokens * price.miss + row.usage.outputTokens * price.output
}

function net(row: Row, currency: Currency): number {
  const price = priceOf(row, currency)
  return price ? savedOutput(row) * price.output - reread(row) * (price.miss - price.hit) : NaN
}

/** NaN stands for unknown here because it carries through arithmetic, where null would count as 0. */
function total(rows: Row[], figure: (row: Row) => number): Total {
  const known = rows.map(figure).filter((value) => !Number.isNaN(value))
  return known.length > 0 ? { value: known.reduce((sum, value) => sum + value), turns: known.length } : null
}

export function cacheHit(rows: Row[]): Total {
  const hit = total(rows, cached)
  const read = total(rows, (row) => cached(row) + (row.usage?.inputTokens ?? NaN))
  return hit && read?.value ? { ...hit, value: hit.value / read.value } : null
}

export const totalsOf = (rows: Row[], currency: Currency) => ({
  output: total(rows, ({ usage }) => usage?.outputTokens ?? NaN),
  cacheHit: cacheHit(rows),
  ms: total(rows, ({ usage }) => usage?.ms ?? NaN),
  reread: total(rows, reread),
  cost: total(rows, (row) => cost(row, currency)),
  saved: total(rows, savedOutput),
  net: total(rows, (row) => net(row, currency)),
  priced: rows.some((row) => priceOf(row, currency)),
})
