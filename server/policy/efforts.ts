import { tiers } from '../contract/tiers.ts'
import type { Mapping, Settings, Tier } from '../http/wire.ts'

export interface Route {
  provider: string
  model: string
}

export interface Model extends Route {
  name: string
  /** As declared, which the host does weakest first. */
  efforts: string[]
  defaultEffort: string | null
}

export interface Mapped {
  effort: string
  mapping: Mapping
}

const RANKS = new Map(Object.entries({ off: 0, none: 0, minimal: 1, low: 2, medium: 3, high: 4, xhigh: 5, max: 6 }))

export const routeKey = ({ provider, model }: Route): string => `${provider}/${model}`
export const sameRoute = (a: Route | null | undefined, b: Route): boolean =>
  a?.provider === b.provider && a.model === b.model

export const rankOf = (effort: string): number | undefined => RANKS.get(effort.toLowerCase())
export const isOff = (effort: string): boolean => rankOf(effort) === 0
export const declaredAs = (efforts: string[], id: string): string | undefined =>
  efforts.find((effort) => effort.toLowerCase() === id.toLowerCase())

/** Orders one model's efforts, whether or not their ids have a rank. */
export const strength = (efforts: string[], effort: string): number =>
  (efforts.every((id) => rankOf(id) !== undefined) ? rankOf(effort) : undefined) ?? efforts.indexOf(effort)

/** The levels that think, unless the model has none. */
function thinking(efforts: string[]): string[] {
  const levels = efforts.filter((effort) => !isOff(effort))
  return levels.length > 0 ? levels : efforts
}

export function tierOf(effort: string, efforts: string[]): Tier {
  const rank = rankOf(effort)
  if (rank !== undefined) return rank <= 2 ? 'low' : rank <= 4 ? 'high' : 'max'
  const levels = thinking(efforts)
  return effort === levels[0] ? 'low' : effort === levels.at(-1) ? 'max' : 'high'
}

/** Ties go up. Ids without a rank stand first, middle and last for the three tiers. */
function nearest(efforts: string[], id: string): string {
  const distance = (effort: string) => Math.abs(rankOf(effort)! - rankOf(id)! - 0.1)
  const [closest] = efforts
    .filter((effort) => rankOf(effort) !== undefined)
    .toSorted((a, b) => distance(a) - distance(b))
  const place = tiers.indexOf(tierOf(id, efforts)) / 2
  return closest ?? efforts[Math.ceil(place * (efforts.length - 1))]!
}

function compare(effort: string, asked: string): Mapped {
  const gap = (rankOf(effort) ?? rankOf(asked)!) - rankOf(asked)!
  return { effort, mapping: gap > 0 ? 'raised' : gap < 0 ? 'capped' : 'exact' }
}

/** `efforts` must not be empty. */
export function mapTier(tier: Tier, efforts: string[], orders: Settings['efforts']): Mapped {
  const levels = thinking(efforts)
  const hits = orders[tier].map((id) => declaredAs(levels, id))
  const effort = hits.find(Boolean) ?? nearest(levels, tier)
  // What the user's own order chose is no limit of the model.
  return effort === hits[0] || declaredAs(levels, tier) ? { effort, mapping: 'exact' } : compare(effort, tier)
}

/** An effort asked for by name. `efforts` must not be empty, and `id` must be declared or have a rank. */
export function mapNamed(id: string, efforts: string[]): Mapped {
  const effort = declaredAs(efforts, id)
  return effort ? { effort, mapping: 'exact' } : compare(nearest(isOff(id) ? efforts : thinking(efforts), id), id)
}
