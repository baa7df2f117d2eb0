import { type Change, MAPPING_KINDS, type OpinionFailure } from '../server/contract/changes.ts'
import { isOff, sameRoute } from '../server/contract/efforts.ts'
import type { Fault } from '../server/contract/faults.ts'
import { type Priced, rereadCost } from '../server/contract/prices.ts'
import { type EffortChoice, type Row, type Stretch, TASK_LENGTH } from '../server/contract/row.ts'
import type { Rule } from '../server/contract/rules.ts'
import { stretchesOf } from '../server/contract/stretches.ts'
import { isTier } from '../server/contract/tiers.ts'
import type { Reason } from '../server/contract/verdict.ts'
import { currencyOf, formatDuration, formatMoney, formatTokens } from './format.ts'
import type { Translate } from './index.ts'

// A decision in words, for the page, `/effort` and the notice to the model alike.

/** An effort that shares a tier's name is worded like it; any other is the model's own id. */
export function effortName(t: Translate, effort: string | null): string {
  if (effort === null) return t('effort.default')
  if (isOff(effort)) return t('effort.off')
  return isTier(effort) ? t(`tier.${effort}`) : effort
}

/** `low`, or `low → xhigh` when the model has another name or level for it. */
export function sentName(t: Translate, { level, effort }: Pick<EffortChoice, 'level' | 'effort'>): string {
  const name = effortName(t, effort)
  return level === null || effort === null || level === effort ? name : `${t(`tier.${level}`)} → ${name}`
}

/** A stored opening, with an ellipsis if the message went on. */
export const quotation = (task: string): string => (Array.from(task).length < TASK_LENGTH ? task : `${task.trimEnd()}…`)

/** In money where the price is known, since a count of tokens sounds far worse than it is. */
function rereadPrice(t: Translate, route: Priced, tokens: number): string {
  const cost = rereadCost(route, tokens, currencyOf(t))
  return Number.isNaN(cost)
    ? t('explain.rereadTokens', { tokens: formatTokens(tokens) })
    : t('explain.rereadMoney', { money: formatMoney(t, cost) })
}

/** For a fault or an error reply. */
export const describeDetail = (t: Translate, { detail, phrase }: Pick<Fault, 'detail' | 'phrase'>): string =>
  (phrase && t.maybe(phrase.key, phrase.values)) ?? detail

export const describeOpinionFailure = (t: Translate, { cause, status }: OpinionFailure): string =>
  t(`opinionFailure.${cause}`, { status })

/** A rule's conditions, such as `“changelog”, project payments`. */
export function describeRule(t: Translate, { words, project, model }: Rule): string {
  const conditions = [
    words?.map((word) => t('explain.quoted', { text: word })).join(' / '),
    project && t('explain.ruleProject', { project }),
    model && t('explain.ruleModel', { model }),
  ]
  return conditions.filter(Boolean).join(t('explain.comma'))
}

/** The key under `change`, where one kind has several wordings. */
function variantOf(change: Change): string {
  if (change.kind === 'hold' && change.paidTokens !== undefined) return 'hold-partly'
  if (change.kind === 'env' && change.asked === 'auto') return 'env-auto'
  if (change.kind === 'remote' && change.ms === undefined) return 'remote-late'
  if (change.kind === 'steering' && change.task) return 'steering-quoted'
  if (change.kind === 'rule' && change.from === change.to) return 'rule-kept'
  return change.kind
}

function describeWork(t: Translate, change: Extract<Change, { kind: 'growth' | 'escalation' }>): string {
  const count = change.kind === 'growth' ? change.count : change.failures
  return t.maybe(`work.${change.reason}`, { count }) ?? t('explain.toolsFailed', { count })
}

export function describeChange(t: Translate, change: Change, route: Priced): string {
  const values = {
    ...change,
    ...('from' in change && { from: t(`tier.${change.from}`) }),
    ...('to' in change && { to: t(`tier.${change.to}`) }),
    ...('asked' in change && { asked: effortName(t, change.asked), id: change.asked }),
    ...('effort' in change && { effort: effortName(t, change.effort) }),
    ...('missTokens' in change && { price: rereadPrice(t, route, change.missTokens) }),
    ...('paidTokens' in change && { paid: rereadPrice(t, route, change.paidTokens ?? 0) }),
    ...('ms' in change && { time: formatDuration(t, change.ms ?? 0) }),
    ...('cause' in change && { cause: describeOpinionFailure(t, change) }),
    ...('task' in change && { task: quotation(change.task ?? '') }),
    ...('rule' in change && { rule: describeRule(t, change.rule) }),
    ...('part' in change && { part: t(`faultPart.${change.part}`), detail: describeDetail(t, change) }),
    ...((change.kind === 'growth' || change.kind === 'escalation') && { work: describeWork(t, change) }),
  }
  return t.maybe(`change.${variantOf(change)}`, values) ?? change.kind
}

/** A row outlives the judge that wrote it, so its reason may no longer have words. */
export const describeReason = (t: Translate, id: string): string => t.maybe(`reason.${id}`) ?? id

/** The two weightiest reasons that speak for the verdict. The starting points and the wording explain no tier. */
function mainReasons(t: Translate, { reasons, tier }: Pick<Row, 'reasons' | 'tier'>): string {
  // Without starting points, a rule set the whole score, and its sign says nothing.
  const isSum = reasons.some(({ id }) => id === 'baseline')
  const agrees = ({ id, weight }: Reason) =>
    id !== 'baseline' && id !== 'wording' && (tier === 'low' ? weight <= 0 : weight >= 0)
  const named = (isSum ? reasons.filter(agrees) : reasons)
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, 2)
    .map(({ id }) => describeReason(t, id))
  return (named.length > 0 ? named : [t(`explain.readsLike.${tier}`)]).map(midSentence).join(t('explain.semicolon'))
}

const midSentence = (text: string) => text.replace(/^[A-Z](?![A-Z_])/, (letter) => letter.toLowerCase())

function causeOf(t: Translate, stretch: Stretch, before: Stretch): string {
  const { cause } = stretch
  if (cause?.kind === 'growth' || cause?.kind === 'escalation') return describeWork(t, cause)
  if (cause) return midSentence(describeChange(t, cause, stretch))
  return sameRoute(stretch, before) ? midSentence(t(`source.${stretch.source}`)) : t('explain.newModel', stretch)
}

/** The efforts that the turn ran on, in order: `low → high`. */
export const courseName = (t: Translate, row: Row): string =>
  stretchesOf(row)
    .map(({ effort }) => effortName(t, effort))
    .filter((name, index, names) => name !== names[index - 1])
    .join(' → ')

/** A line for each switch inside the turn: `low → high at step 4: it edited 3 files`. */
export function describeCourse(t: Translate, { stretches = [] }: Row): string[] {
  return stretches.slice(1).map((stretch, index) => {
    const before = stretches[index]!
    const [from, to] = [effortName(t, before.effort), effortName(t, stretch.effort)]
    const values = { from, to, step: stretch.step, cause: causeOf(t, stretch, before) }
    return t(from === to ? 'explain.sameEffortAt' : 'explain.switchAt', values)
  })
}

/** These accompany a decision, and are never its reason. */
export const REMARKS = new Set<Change['kind']>([
  'unknown-marker',
  'opinion-failed',
  'remote-failed',
  'dropped',
  ...MAPPING_KINDS,
])

function decidingChange({ changes, source }: Row): Change | undefined {
  const deciding = changes.filter(({ kind }) => !REMARKS.has(kind) && (kind !== 'fault' || source === 'fault'))
  return deciding.findLast(({ kind }) => kind !== 'env' || source === 'env')
}

/** Why the turn's newest request got its effort, without naming that effort. */
export function mainCause(t: Translate, row: Row): string {
  const change = decidingChange(row)
  return change ? midSentence(describeChange(t, change, row)) : mainReasons(t, row)
}

/** The whole turn in one plain sentence. */
export function summarize(t: Translate, row: Row): string {
  const latestSwitch = describeCourse(t, row).at(-1)
  if (latestSwitch) return t('explain.summaryCourse', { course: latestSwitch })
  return t('explain.summary', { effort: effortName(t, row.effort), cause: mainCause(t, row) })
}

/** The same for a message that has not been sent. */
export const summarizePreview = (t: Translate, row: Row): string =>
  t('explain.summaryPreview', { effort: effortName(t, row.effort), cause: mainCause(t, row) })
