import { rankOf, sameRoute, tierOfEffort } from '../../contract/efforts.ts'
import { type Figures, type Group, keywordReasons, sumFigures, type Total } from '../../contract/insights.ts'
import { costOf, netSaving, savedOutput } from '../../contract/prices.ts'
import type { Row, SideRequest, Stretch } from '../../contract/row.ts'
import { ruleKey } from '../../contract/rules.ts'
import { stretchesOf } from '../../contract/stretches.ts'
import { changesOf, type Correction, correctionsIn, hasChange } from './corrections.ts'

type Part = Group & Partial<Figures>
/** Gives `2026-12-31` for a time in seconds. */
export type DayOf = (seconds: number) => string

/** One total for each day, project, model and effort. */
export function mergeTotals(parts: Part[]): Total[] {
  const groups = Map.groupBy(parts, (part) =>
    JSON.stringify([part.day, part.project, part.provider, part.model, part.effort]),
  )
  return Array.from(groups.values(), (group) => {
    const { day, project, provider, model, effort, ownEffort } = group[0]!
    const isShared = group.every((part) => part.ownEffort === ownEffort)
    return { day, project, provider, model, effort, ownEffort: isShared ? ownEffort : null, ...sumFigures(group) }
  })
}

const measured = (requests: Stretch | SideRequest): Partial<Figures> => ({
  outputTokens: requests.tokens?.outputTokens ?? null,
  waitMs: requests.ms || null,
  costUSD: costOf(requests, 'USD'),
  costCNY: costOf(requests, 'CNY'),
})

function estimated(saved: (unit: 'Tokens' | 'USD' | 'CNY', against: 'own' | 'max') => number): Partial<Figures> {
  return {
    estimatedSavedTokens: saved('Tokens', 'own'),
    estimatedSavedUSD: saved('USD', 'own'),
    estimatedSavedCNY: saved('CNY', 'own'),
    estimatedSavedOnMaxTokens: saved('Tokens', 'max'),
    estimatedSavedOnMaxUSD: saved('USD', 'max'),
    estimatedSavedOnMaxCNY: saved('CNY', 'max'),
  }
}

/** What tier max sends on the stretch's model. A row knows that of its last model only, and older rows of none. */
function topEffortOf(stretch: Stretch, row: Row): string | null {
  if (stretch.level === 'max') return stretch.effort
  if (row.topEffort && sameRoute(row, stretch)) return row.topEffort
  // DeepSeek's own models, which have a price period, all have max.
  return stretch.period && 'max'
}

const savedByStretch = (stretch: Stretch, row: Row) =>
  estimated((unit, against) => {
    const baseline = against === 'own' ? stretch.ownEffort : topEffortOf(stretch, row)
    return unit === 'Tokens' ? savedOutput(stretch, baseline) : netSaving(stretch, baseline, unit)
  })

/** A fixed effort would compact too, but would ask for no second opinion. */
const savedBySide = (side: SideRequest) =>
  side.purpose === 'opinion'
    ? estimated((unit) => -(unit === 'Tokens' ? (side.tokens?.outputTokens ?? NaN) : costOf(side, unit)))
    : {}

const rank = ({ effort }: Stretch) => rankOf(effort ?? '') ?? -1

function counted(row: Row, highest: Stretch, correction: Correction | undefined): Partial<Figures> {
  const reported = stretchesOf(row).filter(({ tokens }) => tokens)
  const isPriced = reported.length > 0 && reported.every((stretch) => !Number.isNaN(costOf(stretch, 'USD')))
  return {
    turns: 1,
    subagentTurns: Number(row.parent !== undefined),
    liftedToMax: Number(tierOfEffort(highest.effort) === 'max' && tierOfEffort(highest.ownEffort) !== 'max'),
    unreportedTurns: Number(reported.length === 0),
    unpricedTurns: Number(!isPriced),
    raisedByWork: Number(hasChange(row, 'growth', 'escalation')),
    ...(correction && { [correction.kind]: 1 }),
  }
}

/** The turn counts once, under its highest effort. Tokens go to the model and effort that wrote them. */
function partsOf(row: Row, correction: Correction | undefined, dayOf: DayOf): Part[] {
  const project = row.project === undefined ? null : (row.project ?? '')
  const groupOf = ({ provider, model, effort }: Stretch | SideRequest, ownEffort: string | null, day: string) => ({
    day,
    project,
    provider,
    model,
    effort,
    ownEffort,
  })
  const [day, stretches] = [dayOf(row.ts), stretchesOf(row)]
  const highest = stretches.reduce((best, stretch) => (rank(stretch) >= rank(best) ? stretch : best))
  return [
    { ...groupOf(highest, highest.ownEffort, day), ...counted(row, highest, correction) },
    ...stretches.map((each) => ({
      ...groupOf(each, each.ownEffort, day),
      ...measured(each),
      ...savedByStretch(each, row),
    })),
    ...(row.sideRequests ?? []).map((side) => ({
      ...groupOf(side, row.ownEffort, dayOf(side.ts)),
      ...measured(side),
      ...savedBySide(side),
    })),
  ]
}

function firedIn(row: Row): string[] {
  const rules = changesOf(row).flatMap((change) => (change.kind === 'rule' ? ruleKey(change.rule) : []))
  const keywords = Object.entries(keywordReasons).filter(([, reason]) => row.reasons.some(({ id }) => id === reason))
  return [...new Set(rules), ...keywords.map(([setting]) => setting)]
}

export type Digest = ReturnType<typeof digestOf>

/** All that is kept in memory of one session: figures, and no message text. */
export function digestOf(rows: Row[], dayOf: DayOf) {
  const corrections = correctionsIn(rows)
  return {
    totals: mergeTotals(rows.flatMap((row) => partsOf(row, corrections.get(row), dayOf))),
    fired: rows.flatMap(firedIn),
    hasCorrections: corrections.size > 0,
  }
}
