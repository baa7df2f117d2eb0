import type { Change } from '../../contract/changes.ts'
import type { Obstacle, RuleTrial, Sample } from '../../contract/insights.ts'
import type { Row } from '../../contract/row.ts'
import type { Rule } from '../../contract/rules.ts'
import type { Settings } from '../../contract/settings.ts'
import { stretchesOf } from '../../contract/stretches.ts'
import { higher } from '../../contract/tiers.ts'
import { matchWords } from '../../judge/keywords.ts'
import { appliesTo, type Level, projectOf, withLimits, withPeakCap, withTierRule } from '../rules.ts'

/** Only a turn's opening and its folder's name are stored, so those are what a rule is tried on. */
export function holdsFor(rule: Rule, turn: Sample): boolean {
  const byFolder = { ...rule, project: projectOf(rule.project ?? null)?.name }
  if (!appliesTo(byFolder, { project: projectOf(turn.project ?? null), route: turn })) return false
  return !rule.words || matchWords(turn.task, rule.words).length > 0
}

const LIMITS = ['floor', 'ceiling', 'peak'] as const
const OWN_FLOORS = new Set<Change['kind']>(['image', 'plan', 'goal', 'fork'])

/** The level that the turn would start on under these rules and today's limits, a cache hold aside. */
function levelUnder(rules: Rule[], turn: Sample, settings: Settings): Level {
  const holding = rules.filter((rule) => holdsFor(rule, turn))
  const ruled = withTierRule({ tier: turn.tier, changes: [] }, holding, turn)
  const floors = turn.changes.flatMap((change) => (OWN_FLOORS.has(change.kind) && 'to' in change ? change.to : []))
  const limited = withLimits({ ...ruled, tier: floors.reduce(higher, ruled.tier) }, holding, settings)
  return withPeakCap(limited, turn.period, settings)
}

export function obstacleTo(rule: Rule, turn: Sample, settings: Settings): Obstacle | null {
  if (!holdsFor(rule, turn)) return { kind: 'no-match' }
  const { tier, changes } = levelUnder([...settings.rules, rule], turn, settings)
  if (tier === (rule.tier ?? tier)) return null
  const last = changes.findLast((change) => 'to' in change && change.to === tier)
  if (last?.kind === 'rule') return { kind: 'rule', gives: tier, rule: last.rule }
  return { kind: LIMITS.find((kind) => kind === last?.kind) ?? 'message', gives: tier }
}

/** Picks, markers and manual mode win over any rule, so only turns that were judged can change. */
export function changedBy(rule: Rule, rows: Row[], settings: Settings): RuleTrial['changed'] {
  return rows.flatMap((row) => {
    const { level: from, source } = stretchesOf(row)[0]!
    if (source !== 'auto' || !from || !holdsFor(rule, row)) return []
    const without = levelUnder(settings.rules, row, settings).tier
    const to = levelUnder([...settings.rules, rule], row, settings).tier
    return to === without || to === from ? [] : { ts: row.ts, task: row.task, from, to }
  })
}
