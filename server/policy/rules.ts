import type { Change } from '../contract/changes.ts'
import { type Route, routeKey } from '../contract/efforts.ts'
import type { Period } from '../contract/row.ts'
import { folderName, type Rule } from '../contract/rules.ts'
import type { Settings } from '../contract/settings.ts'
import { higher, isAbove, lower, type Tier } from '../contract/tiers.ts'
import { fold } from '../contract/values.ts'
import type { Verdict } from '../contract/verdict.ts'
import { isStatedWish } from '../judge/reasons.ts'

export interface Project {
  name: string
  path: string
}

/** A tier, and each step that led to it. */
export interface Level {
  tier: Tier
  changes: Change[]
}

/** One spelling for every system: Windows has its own separator, and ignores letter case. */
const plainPath = (path: string) => fold(path).replaceAll('\\', '/').replace(/\/+$/, '')

export function projectOf(path: string | null): Project | null {
  const name = folderName(path)
  return path && name ? { name, path } : null
}

/** A relative path, or one under `~`, names any workspace that ends with it. */
function isProject(written: string, { name, path }: Project): boolean {
  const [wanted, whole] = [plainPath(written).replace(/^[~.]\//, ''), plainPath(path)]
  return wanted === fold(name) || whole === wanted || whole.endsWith(`/${wanted}`)
}

/** Whether a rule's conditions hold, its words aside. */
export function appliesTo(rule: Rule, { project, route }: { project: Project | null; route: Route }): boolean {
  if (rule.project && !(project && isProject(rule.project, project))) return false
  return !rule.model || [route.model, routeKey(route)].map(fold).includes(fold(rule.model))
}

/** The rule that goes furthest in `part`: the highest tier or floor, or the lowest ceiling. */
function strictest(rules: Rule[], part: 'tier' | 'floor' | 'ceiling'): Rule | undefined {
  const beats = (a: Tier, b: Tier) => (part === 'ceiling' ? isAbove(b, a) : isAbove(a, b))
  const candidates = rules.filter((rule) => rule[part])
  return candidates.find((rule) => !candidates.some((other) => beats(other[part]!, rule[part]!)))
}

const hasReason = ({ reasons }: Pick<Verdict, 'reasons'>, ...ids: string[]) =>
  reasons.some(({ id }) => ids.includes(id))

/** Whether the message itself rules `tier` out: by a stated wish, or by one of the user's words for `max`. */
export const rulesOut = (verdict: Pick<Verdict, 'reasons'>, tier: Tier): boolean =>
  isStatedWish(verdict) || (tier !== 'max' && hasReason(verdict, 'max-keyword'))

/** Rules with words come before those without. Those set where work starts, and do not lower work that is resumed. */
export function withTierRule(level: Level, rules: Rule[], verdict: Pick<Verdict, 'reasons'>): Level {
  const wordRules = rules.filter(({ words }) => words)
  const rule = strictest(wordRules, 'tier') ?? strictest(rules, 'tier')
  if (!rule?.tier || rulesOut(verdict, rule.tier)) return level
  if (!rule.words && isAbove(level.tier, rule.tier) && hasReason(verdict, 'go-ahead', 'carried', 'retry')) return level
  return { tier: rule.tier, changes: [...level.changes, { kind: 'rule', from: level.tier, to: rule.tier, rule }] }
}

export const ceilingUnder = (rules: Rule[], settings: Settings): Tier =>
  strictest(rules, 'ceiling')?.ceiling ?? settings.ceiling

/** A rule's limit replaces the general one. The rule is named where it moved the tier, or let it stand. */
export function withLimits(start: Level, rules: Rule[], settings: Settings): Level {
  return (['floor', 'ceiling'] as const).reduce(({ tier: from, changes }, kind): Level => {
    const within = kind === 'floor' ? higher : lower
    const rule = strictest(rules, kind)
    const to = within(from, rule?.[kind] ?? settings[kind])
    if (to === from && to === within(from, settings[kind])) return { tier: to, changes }
    return { tier: to, changes: [...changes, rule ? { kind: 'rule', from, to, rule } : { kind, from, to }] }
  }, start)
}

export function withPeakCap(level: Level, period: Period | null, { costAware, peakCap }: Settings): Level {
  if (!costAware || period !== 'peak' || !isAbove(level.tier, peakCap)) return level
  return { tier: peakCap, changes: [...level.changes, { kind: 'peak', from: level.tier, to: peakCap }] }
}
