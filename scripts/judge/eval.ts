import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { tiers } from '../../server/contract/tiers.ts'
import { type Conversation, isHeldOut, loadCorpus, loadFile } from './corpus.ts'
import { isRight, judges, labelledOnly, measure, type Outcome, outcomesOf } from './measures.ts'

const percent = (share: number): string => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`)

function printTable(rows: (string | number)[][]): void {
  const width = Math.max(...rows.map(([name]) => String(name).length))
  for (const [name, ...cells] of rows)
    console.log(String(name).padEnd(width) + cells.map((cell) => String(cell).padStart(12)).join(''))
  console.log()
}

function printMeasures(title: string, named: [string, Outcome[]][]): void {
  const rows = named.map(([name, outcomes]) => {
    const { right, starved, falseMax, recall } = measure(outcomes)
    return [name, outcomes.length, ...[right, starved, falseMax, ...Object.values(recall)].map(percent)]
  })
  printTable([[title, 'turns', 'right', 'starved', 'false max', ...tiers.map((tier) => `recall ${tier}`)], ...rows])
}

function printConfusion(name: string, outcomes: Outcome[]): void {
  const rows = tiers.map((label) => [
    `labelled ${label}`,
    ...tiers.map((judged) => labelledOnly(outcomes, label).filter(({ tier }) => tier === judged).length),
  ])
  printTable([[name.padEnd(13), ...tiers.map((tier) => `judged ${tier}`)], ...rows])
}

function report(conversations: Conversation[], listsErrors: boolean): void {
  const byJudge = Object.entries(judges).map(([name, judge]): [string, Outcome[]] => [
    name,
    outcomesOf(conversations, judge),
  ])
  const outcomes = byJudge[0]![1]
  printMeasures('', byJudge)
  for (const [name, all] of byJudge) printConfusion(name, all)
  const byLanguage = [...Map.groupBy(outcomes, ({ lang }) => lang ?? 'other')]
  if (byLanguage.length > 1) printMeasures('language', byLanguage)
  const byGroup = [...Map.groupBy(conversations, ({ group }) => group ?? 'other')]
  if (byGroup.length > 1)
    printMeasures(
      'group',
      byGroup.map(([name, group]) => [name, outcomesOf(group)]),
    )
  if (!listsErrors) return
  for (const { labels, tier, text } of outcomes.filter((outcome) => !isRight(outcome))) {
    console.log(`${labels.join('/')}, judged ${tier}: ${JSON.stringify(text.slice(0, 160))}`)
  }
}

try {
  const { positionals: files, values } = parseArgs({
    allowPositionals: true,
    options: { errors: { type: 'boolean', default: false } },
  })
  // npm runs a script in the package's folder, and says here where it was called.
  const given = files.flatMap((file) => loadFile(resolve(process.env.INIT_CWD ?? '.', file)))
  console.log(`${files.join(', ') || 'The held-out part of test/corpus'}\n`)
  report(files.length > 0 ? given : loadCorpus().filter(isHeldOut), values.errors)
} catch (error) {
  console.error(`eval: ${(error as Error).message}`)
  process.exitCode = 1
}
