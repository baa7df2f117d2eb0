import type { Tier } from './tiers.ts'

// A tier is one of our three levels. An effort is an id that a model declares, such as `xhigh`.

export interface Route {
  provider: string
  model: string
}

export const routeKey = ({ provider, model }: Route): string => `${provider}/${model}`
export const sameRoute = (a: Route | null | undefined, b: Route): boolean =>
  a?.provider === b.provider && a.model === b.model

const RANKS = new Map(Object.entries({ off: 0, none: 0, minimal: 1, low: 2, medium: 3, high: 4, xhigh: 5, max: 6 }))

/** Undefined for an id that only its own model knows, such as `deep`. */
export const rankOf = (effort: string): number | undefined => RANKS.get(effort.toLowerCase())
export const isOff = (effort: string): boolean => rankOf(effort) === 0

/** Null for no effort, for thinking off, and for an id without a rank. */
export function tierOfEffort(effort: string | null): Tier | null {
  const rank = effort === null ? undefined : rankOf(effort)
  if (!rank) return null
  return rank <= 2 ? 'low' : rank <= 4 ? 'high' : 'max'
}
