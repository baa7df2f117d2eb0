import type { Change } from '../../contract/changes.ts'
import { tierOfEffort } from '../../contract/efforts.ts'
import { isFollowUp } from '../../contract/insights.ts'
import type { Row } from '../../contract/row.ts'
import { isAbove, type Tier } from '../../contract/tiers.ts'

export interface Correction {
  kind: 'thoughtHarder' | 'pickedHigher' | 'pickedLower' | 'hurried'
  wanted: Tier
}

/** `row.changes` explain the newest request only. */
export const changesOf = ({ changes, stretches = [] }: Row): Change[] => [
  ...changes,
  ...stretches.flatMap(({ cause }) => cause ?? []),
]

export const hasChange = (row: Row, ...kinds: Change['kind'][]): boolean =>
  changesOf(row).some(({ kind }) => kinds.includes(kind))

function ownCorrection(row: Row): Correction | undefined {
  if (hasChange(row, 'hurry')) return { kind: 'hurried', wanted: 'low' }
  const wanted = hasChange(row, 'once', 'marker') && (row.level ?? tierOfEffort(row.effort))
  if (!wanted || wanted === row.tier) return undefined
  return { kind: isAbove(wanted, row.tier) ? 'pickedHigher' : 'pickedLower', wanted }
}

/** The turns of one session that the user overrode. Think harder corrects the turn before its own follow-ups. */
export function correctionsIn(rows: Row[]): Map<Row, Correction> {
  const corrections = new Map<Row, Correction>()
  let asked: Row | undefined
  // A marker in a subagent's message was written by its parent.
  for (const row of rows.filter(({ parent }) => parent === undefined)) {
    if (!isFollowUp(row)) asked = row
    const correction: Correction | undefined =
      asked === row
        ? ownCorrection(row)
        : { kind: 'thoughtHarder', wanted: row.stretches?.[0]?.level ?? row.level ?? row.tier }
    if (asked && correction) corrections.set(asked, correction)
  }
  return corrections
}
