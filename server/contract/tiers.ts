import * as v from 'valibot'

export const tiers = ['low', 'high', 'max'] as const
export const tierSchema = v.picklist(tiers)
export type Tier = (typeof tiers)[number]

export const tierInChinese: ReadonlyMap<string, Tier> = new Map(
  Object.entries({ 低: 'low', 高: 'high', 最高: 'max' } as const),
)

/** How much each tier writes for the same work. A rough figure, which is why savings are estimates. */
export const OUTPUT_RATIO: Record<Tier, number> = { low: 0.5, high: 1, max: 1.7 }

export const isTier = (value: unknown): value is Tier => tiers.some((tier) => tier === value)
export const isAbove = (a: Tier, b: Tier): boolean => tiers.indexOf(a) > tiers.indexOf(b)
export const higher = (a: Tier, b: Tier): Tier => (isAbove(a, b) ? a : b)
export const lower = (a: Tier, b: Tier): Tier => (isAbove(a, b) ? b : a)
export const tierUp = (tier: Tier): Tier => (tier === 'low' ? 'high' : 'max')
export const tierDown = (tier: Tier): Tier => (tier === 'max' ? 'high' : 'low')

export const byTier = <T>(value: (tier: Tier) => T): Record<Tier, T> => ({
  low: value('low'),
  high: value('high'),
  max: value('max'),
})
