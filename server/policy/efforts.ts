import { isOff, rankOf, type Route, tierOfEffort } from '../contract/efforts.ts'
import type { Mapping } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import { type Tier, tiers } from '../contract/tiers.ts'
import type { Traits } from './providers.ts'

export interface Model extends Route, Traits {
  name: string
  /** As declared, which the host does weakest first. */
  efforts: string[]
  defaultEffort: string | null
  /** Declared, but turned down by the provider. */
  refused: string[]
  /** The most output that a request may ask for, where the host knows it. */
  maxTokens?: number
}

export interface Mapped {
  effort: string
  mapping: Mapping
}

export const isModel = (model: object): model is Model => 'efforts' in model

/** The effort that stands for all that give the same request as `effort`. */
export const onWire = ({ sameOnWire }: Model, effort: string): string =>
  sameOnWire.find((group) => group.includes(effort))?.[0] ?? effort

/** The efforts that we choose from. A provider that refused every level that thinks takes no effort at all. */
export function usableEfforts(model: Model): string[] {
  const usable = model.efforts.filter((effort) => onWire(model, effort) === effort && !model.refused.includes(effort))
  return model.refused.length > 0 && usable.every(isOff) ? [] : usable
}

export const declaredAs = (efforts: string[], id: string): string | undefined =>
  efforts.find((effort) => effort.toLowerCase() === id.toLowerCase())

/** Orders one model's efforts, whether or not their ids have a rank. */
const strength = (efforts: string[], effort: string): number =>
  (efforts.every((id) => rankOf(id) !== undefined) ? rankOf(effort) : undefined) ?? efforts.indexOf(effort)

export const isStronger = (efforts: string[], effort: string, other: string): boolean =>
  strength(efforts, effort) > strength(efforts, other)

/** The levels that think, unless the model has none. */
function thinking(efforts: string[]): string[] {
  const levels = efforts.filter((effort) => !isOff(effort))
  return levels.length > 0 ? levels : efforts
}

/** Thinking off counts as `low`, and an id without a rank by its place among the model's efforts. */
export function tierOf(effort: string, efforts: string[]): Tier {
  if (rankOf(effort) !== undefined) return tierOfEffort(effort) ?? 'low'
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

/** Whether `id` names an effort: one that all models know by rank, or one of this model's own. */
export const isEffort = (id: string, model: object): boolean =>
  rankOf(id) !== undefined || (isModel(model) && declaredAs(model.efforts, id) !== undefined)
