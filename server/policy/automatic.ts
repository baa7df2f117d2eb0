import type { Change } from '../contract/changes.ts'
import { isOff, sameRoute } from '../contract/efforts.ts'
import { type Rule, ruleKey } from '../contract/rules.ts'
import type { Settings } from '../contract/settings.ts'
import { higher, isAbove } from '../contract/tiers.ts'
import { isSmallTalk } from '../judge/reasons.ts'
import { isStronger, type Model, mapTier, usableEfforts } from './efforts.ts'
import type { DecisionContext } from './events.ts'
import { holdFor } from './hold.ts'
import { ledgerOf, missTokens } from './ledger.ts'
import { periodOn } from './period.ts'
import { appliesTo, ceilingUnder, type Level, projectOf, withLimits, withPeakCap, withTierRule } from './rules.ts'
import type { InTurn } from './state.ts'
import { judgedTier } from './turn.ts'

// The steps from the verdict to the level of an automatic turn, in the order of docs/steering.md.

/** `effort` is set where it is not simply the tier's. */
export type LevelOnModel = Level & { effort?: string }
type Shift = Extract<Change, { from: unknown }>

const shifted = (level: Level, shift: Shift): Level =>
  shift.to === level.tier ? level : { tier: shift.to, changes: [...level.changes, shift] }

const raised = (level: Level, raise: Shift): Level =>
  shifted(level, { ...raise, from: level.tier, to: higher(level.tier, raise.to) })

export function rulesFor({ turn }: InTurn, model: Model, workspace: string | null, { rules }: Settings): Rule[] {
  const where = { project: projectOf(workspace), route: model }
  return rules.filter((rule) => appliesTo(rule, where) && (!rule.words || turn.wordRules.includes(ruleKey(rule))))
}

function neededLevel({ turn, lineage }: InTurn, rules: Rule[]): Level {
  const from = judgedTier(turn)
  const judged = { tier: from, changes: [] }
  const skilled = turn.skill
    ? shifted(judged, { kind: 'skill', from, to: turn.skill.tier, name: turn.skill.name })
    : judged
  const floors = turn.floors.map((kind): Shift => ({ kind, from, to: 'high' }))
  const fork: Shift[] = lineage?.forked && lineage.level ? [{ kind: 'fork', from, to: lineage.level }] : []
  return [...floors, ...fork, ...turn.raises].reduce(raised, withTierRule(skilled, rules, turn.verdict))
}

/** Only a turn's first request on a model can start a hold. Later ones keep it while it still keeps the effort up. */
function holdAbove(wanted: Required<LevelOnModel>, state: InTurn, model: Model, { settings, now }: DecisionContext) {
  const [efforts, ledger, earlier] = [usableEfforts(model), ledgerOf(state, model), state.turn.request?.row]
  if (earlier?.source !== 'auto' || !sameRoute(earlier, model))
    return holdFor({ wanted, efforts, ledger, settings, now })

  const hold = earlier.changes.find((change) => change.kind === 'hold')
  const { effort } = earlier
  if (!hold || effort === null || !efforts.includes(effort) || isAbove(hold.to, settings.ceiling)) return null
  if (!isStronger(efforts, effort, wanted.effort)) return null
  const miss = hold.from === wanted.tier ? hold.missTokens : missTokens(ledger, wanted.effort, now)
  return { ...hold, from: wanted.tier, missTokens: miss, effort }
}

export function automaticLevel(state: InTurn, model: Model, rules: Rule[], context: DecisionContext): LevelOnModel {
  const { turn } = state
  const settings = { ...context.settings, ceiling: ceilingUnder(rules, context.settings) }
  const limited = withLimits(neededLevel(state, rules), rules, context.settings)
  const { tier, changes } = withPeakCap(limited, periodOn(model.provider, turn.period), settings)
  const efforts = usableEfforts(model)
  if (efforts.length === 0) return { tier, changes }

  const mayRest = settings.allowOff && isSmallTalk(turn.verdict) && tier === 'low' && turn.raises.length === 0
  const off = mayRest ? efforts.find(isOff) : undefined
  const effort = off ?? mapTier(tier, efforts, settings.efforts).effort
  const held = holdAbove({ tier, changes, effort }, state, model, { ...context, settings })
  if (held && !state.drop) {
    const { effort: kept, ...hold } = held
    return { tier: hold.to, changes: [...changes, hold], effort: kept }
  }
  const dropped: Change[] = held
    ? [{ kind: 'dropped', missTokens: held.missTokens }]
    : (turn.request?.row.changes.filter(({ kind }) => kind === 'dropped') ?? [])
  if (off) return { tier, changes: [...changes, ...dropped, { kind: 'small-talk-off' }], effort }
  return { tier, changes: [...changes, ...dropped] }
}
