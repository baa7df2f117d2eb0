import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { isUnsure } from '../../server/judge/opinion.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { hasUserKeyword, isStatedWish } from '../../server/judge/reasons.ts'
import { isRight, labelledOnly, measure, type Outcome, share } from './measures.ts'

export const percent = (part: number): string => (Number.isNaN(part) ? '-' : `${(100 * part).toFixed(1)}%`)

/** The plugin asks for no opinion about these. */
export const isSettled = (outcome: Outcome): boolean => isStatedWish(outcome) || hasUserKeyword(outcome)
export const isInDoubt = (outcome: Outcome): boolean =>
  !isSettled(outcome) && isUnsure(outcome, defaultOptions).length > 0

function printTable(rows: (string | number)[][]): void {
  const width = Math.max(...rows.map(([name]) => String(name).length))
  for (const [name, ...cells] of rows)
    console.log(String(name).padEnd(width) + cells.map((cell) => String(cell).padStart(12)).join(''))
  console.log()
}

export function printMeasures(title: string, named: [string, Outcome[]][]): void {
  const rows = named.map(([name, outcomes]) => {
    const { right, starved, falseMax, recall } = measure(outcomes)
    return [name, outcomes.length, ...[right, starved, falseMax, ...Object.values(recall)].map(percent)]
  })
  printTable([[title, 'turns', 'right', 'starved', 'false max', ...tiers.map((tier) => `recall ${tier}`)], ...rows])
}

function printConfusion(outcomes: Outcome[]): void {
  const rows = tiers.map((label) => [
    `labelled ${label}`,
    ...tiers.map((judged) => labelledOnly(outcomes, label).filter(({ tier }) => tier === judged).length),
  ])
  printTable([['', ...tiers.map((tier) => `judged ${tier}`)], ...rows])
}

const byLength = ({ text }: Outcome): Tier => (text.length < 45 ? 'low' : text.length < 900 ? 'high' : 'max')

export function printReport(outcomes: Outcome[]): void {
  printMeasures('', [
    ['this judge', outcomes],
    ['always high', outcomes.map((outcome) => ({ ...outcome, tier: 'high' }))],
    ['length alone', outcomes.map((outcome) => ({ ...outcome, tier: byLength(outcome) }))],
  ])
  printConfusion(outcomes)
  for (const key of ['lang', 'file', 'group'] as const) {
    const parts = [...Map.groupBy(outcomes, (outcome) => outcome[key] ?? 'other')]
    if (parts.length > 1) printMeasures(key, parts)
  }
  const errors = outcomes.filter((outcome) => !isRight(outcome))
  const [ofAll, ofErrors] = [outcomes, errors].map((some) => percent(share(some, isInDoubt)))
  console.log(`secondOpinion: unsure would ask about ${ofAll} of the turns, which hold ${ofErrors} of the errors.\n`)
}

export function printErrors(outcomes: Outcome[]): void {
  for (const { labels, tier, text } of outcomes.filter((outcome) => !isRight(outcome)))
    console.log(`${labels.join('/')}, judged ${tier}: ${JSON.stringify(text.slice(0, 160))}`)
}
