import type { Tier } from '../judge/types.ts'

export const tiers = ['low', 'high', 'max'] as const satisfies readonly Tier[]

export const tierInChinese: ReadonlyMap<string, Tier> = new Map(
  Object.entries({ 低: 'low', 高: 'high', 最高: 'max' } as const),
)

export const isAbove = (a: Tier, b: Tier): boolean => tiers.indexOf(a) > tiers.indexOf(b)
export const higher = (a: Tier, b: Tier): Tier => (isAbove(a, b) ? a : b)
export const lower = (a: Tier, b: Tier): Tier => (isAbove(a, b) ? b : a)
export const tierUp = (tier: Tier): Tier => (tier === 'low' ? 'high' : 'max')
export const tierDown = (tier: Tier): Tier => (tier === 'max' ? 'high' : 'low')
