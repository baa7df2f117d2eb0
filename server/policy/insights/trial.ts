import type { Obstacle, RuleTrial, Sample } from '../../contract/insights.ts'
import type { Row } from '../../contract/row.ts'
import type { Rule } from '../../contract/rules.ts'
import type { Settings } from '../../contract/settings.ts'
import { stretchesOf } from '../../contract/stretches.ts'
import { higher, isAbove, lower, type Tier } from '../../contract/tiers.ts'
import { matchWords } from '../../judge/keywords.ts'
import { appliesTo } from '../rules.ts'

/** Only a turn's opening and its folder's name are stored, so those are what a rule is tried on. */
export function holdsFor(rule: Rule, turn: Sample): boolean {
  const folder = rule.project?.split(/[\\/]/).findLast(Boolean)
  const project = turn.project ? { name: turn.project, path: turn.project } : null
  const hasWords = !rule.words?.length || matchWords(turn.task, rule.words).length > 0
  return hasWords && appliesTo({ ...rule, project: folder }, { project, route: turn })
}

/** The tier that the rules and limits give a turn, and what had the last word. */
function outcome(turn: Sample, settings: Settings, rules: Rule[]): { tier: Tier; by: Obstacle | null } {
  const holding = rules.filter((rule) => holdsFor(rule, turn))
  const top = (key: 'tier' | 'floor') =>
    holding.filter((rule) => rule[key]).sort((a, b) => (isAbove(a[key]!, b[key]!) ? -1 : 1))[0]
  const [named, floored] = [top('tier'), top('floor')]
  const capped = holding.filter((rule) => rule.ceiling).sort((a, b) => (isAbove(a.ceiling!, b.ceiling!) ? 1 : -1))[0]
  const wanted = named?.tier ?? turn.tier
  const tier = lower(higher(wanted, floored?.floor ?? settings.floor), capped?.ceiling ?? settings.ceiling)
  const kind = isAbove(tier, wanted) ? 'floor' : 'ceiling'
  const rule = tier === wanted ? named : kind === 'floor' ? floored : capped
  return { tier, by: rule ? { kind: 'rule', gives: tier, rule } : tier === wanted ? null : { kind, gives: tier } }
}

export function obstacleTo(rule: Rule, turn: Sample, settings: Settings): Obstacle | null {
  if (!holdsFor(rule, turn)) return { kind: 'no-match' }
  const { tier, by } = outcome(turn, settings, [...settings.rules, rule])
  return tier === (rule.tier ?? tier) ? null : by
}

/** Picks, markers and manual mode win over any rule, so only turns that were judged can change. */
export function changedBy(rule: Rule, rows: Row[], settings: Settings): RuleTrial['changed'] {
  return rows.flatMap((row) => {
    const { level: from, source } = stretchesOf(row)[0]!
    if (source !== 'auto' || !from || !holdsFor(rule, row)) return []
    const without = outcome(row, settings, settings.rules).tier
    const to = outcome(row, settings, [...settings.rules, rule]).tier
    return to === without || to === from ? [] : { ts: row.ts, task: row.task, from, to }
  })
}
