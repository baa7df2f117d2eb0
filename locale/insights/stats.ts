import { type Figures, type Overview, sumFigures, type Total } from '../../server/contract/insights.ts'
import { routeKey, tierOfEffort } from '../../server/contract/efforts.ts'
import { tiers } from '../../server/contract/tiers.ts'
import { effortName } from '../explain.ts'
import { currencyOf, formatDuration, formatMoney, formatTokens, sentences } from '../format.ts'
import type { Translate } from '../index.ts'

// The overview in words, for the page and for `/effort stats`.

/** `other` is thinking off, no effort, and ids that only their model knows. */
export const bands = [...tiers, 'other'] as const
type Band = (typeof bands)[number]

const bandOf = ({ effort }: Total): Band => tierOfEffort(effort) ?? 'other'
export const bandName = (t: Translate, band: Band): string => t(band === 'other' ? 'overview.other' : `tier.${band}`)

export const turnsIn = (totals: Total[], band: Band): number =>
  totals.reduce((sum, total) => sum + (bandOf(total) === band ? total.turns : 0), 0)

/** `3 low, 5 high` */
export const describeBands = (t: Translate, totals: Total[]): string =>
  bands
    .map((band) => ({ band: bandName(t, band), count: turnsIn(totals, band) }))
    .filter(({ count }) => count > 0)
    .map((values) => t('overview.band', values))
    .join(t('explain.comma'))

/** Null where nothing is known. A sum that leaves turns out is a lower bound, and says so. */
export function measuredFigures(t: Translate, figures: Figures) {
  const known = (value: number | null, missingTurns: number, format: (value: number) => string) =>
    value === null ? null : `${missingTurns > 0 ? '≥ ' : ''}${format(value)}`
  return {
    output: known(figures.outputTokens, figures.unreportedTurns, formatTokens),
    waiting: known(figures.waitMs, 0, (ms) => formatDuration(t, ms)),
    cost: known(figures[`cost${currencyOf(t)}`], figures.unpricedTurns, (amount) => formatMoney(t, amount)),
  }
}

export type Breakdown = { key: string | null; name: string; figures: Figures }[]

const mostTurnsFirst = (groups: Breakdown) => groups.sort((a, b) => b.figures.turns - a.figures.turns)

export function byProject(t: Translate, totals: Total[]): Breakdown {
  const nameOf = (project: string | null) =>
    project === null ? t('overview.earlier') : project || t('overview.noProject')
  const groups = Map.groupBy(totals, ({ project }) => project)
  return mostTurnsFirst(Array.from(groups, ([key, parts]) => ({ key, name: nameOf(key), figures: sumFigures(parts) })))
}

/** A model is named with its provider only where two providers serve it. */
export function byModel(totals: Total[]): Breakdown {
  const groups = Array.from(Map.groupBy(totals, routeKey), ([key, parts]) => {
    const { provider, model } = parts[0]!
    const isShared = totals.some((total) => total.model === model && total.provider !== provider)
    return { key, name: isShared ? key : model, figures: sumFigures(parts) }
  })
  return mostTurnsFirst(groups)
}

function ownBaseline(t: Translate, totals: Total[]): string {
  const [effort, ...others] = new Set(totals.map(({ ownEffort }) => ownEffort))
  return effort && others.length === 0 ? t('overview.always', { effort: effortName(t, effort) }) : t('overview.own')
}

/** The estimate, in money where most turns have a price and in output otherwise. Null where there is none. */
export function describeWorth(t: Translate, totals: Total[]): string | null {
  const sum = sumFigures(totals)
  const unit = sum.unpricedTurns <= sum.turns / 2 ? currencyOf(t) : 'Tokens'
  const compare = (saved: number | null, baseline: string) => {
    if (saved === null) return null
    if (Math.abs(saved) < (unit === 'Tokens' ? 1 : 1e-7)) return t('overview.same', { baseline })
    const amount = unit === 'Tokens' ? formatTokens(Math.round(Math.abs(saved))) : formatMoney(t, Math.abs(saved))
    return t(`overview.${unit === 'Tokens' ? 'wrote' : 'spent'}${saved > 0 ? 'Less' : 'More'}`, { amount, baseline })
  }

  const { liftedToMax } = sumFigures(totals.filter((total) => total[`estimatedSaved${unit}`] !== null))
  const savedOnOwn = sum[`estimatedSaved${unit}`]
  const own = compare(savedOnOwn, ownBaseline(t, totals))
  const bought =
    own && liftedToMax > 0 && t(savedOnOwn! < 0 ? 'overview.bought' : 'overview.despite', { own, count: liftedToMax })
  const isOwnMax = totals.every(({ ownEffort }) => tierOfEffort(ownEffort) === 'max')
  const max = !isOwnMax && compare(sum[`estimatedSavedOnMax${unit}`], t('overview.always', { effort: t('tier.max') }))
  const clauses = [bought || own, max].filter(Boolean).join(t('explain.semicolon'))
  if (!clauses) return null
  const isPartial = unit !== 'Tokens' && sum.unpricedTurns > sum.unreportedTurns
  return t(isPartial ? 'overview.estimatePriced' : 'overview.estimate', { clauses })
}

export const raisedByUser = (sum: Figures): number => sum.thoughtHarder + sum.pickedHigher
export const loweredByUser = (sum: Figures): number => sum.hurried + sum.pickedLower

function describeCorrections(t: Translate, sum: Figures): string {
  const [work, up, down] = [sum.raisedByWork, raisedByUser(sum), loweredByUser(sum)]
  return work + up + down === 0 ? t('overview.noCorrections') : t('overview.corrections', { count: work, up, down })
}

function describeMeasured(t: Translate, figures: Figures): string {
  const known = Object.entries(measuredFigures(t, figures)).flatMap(([name, value]) =>
    value ? t.maybe(`overview.measured.${name}`, { value })! : [],
  )
  return [t('overview.turnCount', { count: figures.turns }), ...known].join(t('explain.comma'))
}

const LISTED = 5

/** The host shows only the first line until it is opened, so that line answers the question. */
export function describeOverview(t: Translate, { totals }: Overview, days: number): string[] {
  const sum = sumFigures(totals)
  const period = t('overview.period', { count: days })
  if (sum.turns === 0) return [t('overview.emptyLine', { period })]
  const list = (title: string, groups: Breakdown) => [
    title,
    ...groups
      .slice(0, LISTED)
      .map(({ name, figures }) => t('overview.item', { name, figures: describeMeasured(t, figures) })),
    ...(groups.length > LISTED ? [t('overview.moreItems', { count: groups.length - LISTED })] : []),
  ]
  const opening = t('overview.opening', { period, count: sum.turns, bands: describeBands(t, totals) })
  return [
    sentences(opening, describeWorth(t, totals) ?? '').trim(),
    t('overview.measuredLine', { figures: describeMeasured(t, sum) }),
    describeCorrections(t, sum),
    ...list(t('overview.byProject'), byProject(t, totals)),
    ...list(t('overview.byModel'), byModel(totals)),
  ]
}
