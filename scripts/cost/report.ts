import type { Conversation } from '../judge/corpus.ts'
import { type Assumptions, assumptions, variations } from './assumptions.ts'
import { type Chain, chainsOf, type Session, sessionOf } from './sessions.ts'
import {
  always,
  everyTurn,
  hindsight,
  neverDown,
  type Outcome,
  outcomeOf,
  plugin,
  prices,
  withPerfectJudge,
} from './strategies.ts'

/** How many conversations make up one session. */
const WORKLOADS = { 'Single conversations': 1, 'Working sessions': 8 }

interface Workload {
  name: string
  chains: Chain[]
}

const compared = {
  max: always('max'),
  high: always('high'),
  everyTurn,
  balanced: plugin({}),
  capped: plugin({ ceiling: 'high', switching: 'thrifty' }),
}

type Outcomes = Record<keyof typeof compared, Outcome>

const targets = [
  { name: 'Defaults: cost against always `max`', of: 'balanced', against: 'max', figures: ['flash', 'pro'], limit: 1 },
  { name: 'Defaults: output against always `max`', of: 'balanced', against: 'max', figures: ['output'], limit: 0.75 },
  {
    name: 'Defaults: cost against switching on every turn',
    of: 'balanced',
    against: 'everyTurn',
    figures: ['flash', 'pro'],
    limit: 0.9,
  },
  {
    name: '`ceiling: high`, `thrifty`: cost against always `high`',
    of: 'capped',
    against: 'high',
    figures: ['flash', 'pro'],
    limit: 1,
  },
]

type Target = (typeof targets)[number]

const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`
const table = (head: string[], rows: string[][]) =>
  [head, head.map((_, column) => (column === 0 ? '-' : '-:')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')

const sharesOf = ({ of, against, figures }: Target, outcomes: Outcomes) =>
  figures.map((figure) => outcomes[of][figure] / outcomes[against][figure])

function run(workloads: Workload[], model: Assumptions) {
  return workloads.map(({ name, chains }) => {
    const sessions = chains.map((chain) => sessionOf(chain, model))
    const outcomes = Object.entries(compared).map(([key, strategy]) => [key, outcomeOf(strategy, sessions, model)])
    return { name, sessions, outcomes: Object.fromEntries(outcomes) as Outcomes }
  })
}

type Run = ReturnType<typeof run>

function strategyTable(sessions: Session[], { max, high, everyTurn: eager, balanced, capped }: Outcomes): string {
  const measure = (strategy) => outcomeOf(strategy, sessions, assumptions)
  const rows = Object.entries({
    'Always `max`': max,
    'Always `high`': high,
    'Switching on every turn (`eager`)': eager,
    'Never going down': measure(neverDown),
    '**Defaults (`balanced`)**': balanced,
    'Defaults, with a perfect judge': measure(withPerfectJudge(compared.balanced)),
    '`thrifty`': measure(plugin({ switching: 'thrifty' })),
    '`ceiling: high`, `thrifty`': capped,
    'Cheapest in hindsight': { ...measure(hindsight(prices.flash)), pro: measure(hindsight(prices.pro)).pro },
  })
  return table(
    ['Strategy', 'Cost, Flash', 'Cost, Pro', 'Output', 'Under-thought turns'],
    rows.map(([name, outcome]) => [
      name,
      ...['flash', 'pro', 'output'].map((figure) => percent(outcome[figure] / max[figure])),
      percent(outcome.underThought / outcome.turns),
    ]),
  )
}

function workloadSection({ name, sessions, outcomes }: Run[number]): string {
  const mean = (sum: number, digits: number) => (sum / sessions.length).toFixed(digits)
  const { turns, flash, pro } = outcomes.max
  const size = `${mean(turns, 0)} turns and ${mean(sessions.flat().length - sessions.length, 1)} compactions`
  const bill = `$${mean(flash, 2)} on Flash and $${mean(pro, 2)} on Pro`
  return `### ${name}\n\nOn average ${size}; always \`max\` costs ${bill}.\n\n${strategyTable(sessions, outcomes)}`
}

function targetTable(stated: Run): string {
  const rows = targets.map((target) => [
    target.name,
    percent(target.limit, 0),
    ...stated.map(({ outcomes }) => {
      const shares = sharesOf(target, outcomes)
      const verdict = Math.max(...shares) <= target.limit ? 'met' : '**missed**'
      return `${shares.map((share) => percent(share)).join(' / ')}, ${verdict}`
    }),
  ])
  return table(['Target (Flash / Pro)', 'At most', ...stated.map(({ name }) => name)], rows)
}

function variationTable(workloads: Workload[]): string {
  const rows = Object.entries(variations).map(([name, change]) => {
    const varied = run(workloads, { ...assumptions, ...change })
    const worst = (target: Target) => varied.map(({ outcomes }) => percent(Math.max(...sharesOf(target, outcomes)), 0))
    return [name, ...targets.map((target) => worst(target).join(', '))]
  })
  return table(['If', 'Cost : `max`', 'Output : `max`', 'Cost : every turn', 'Capped : `high`'], rows)
}

/** The figures of docs/cost.md, as Markdown. */
export function report(conversations: Conversation[]): string {
  const workloads = Object.entries(WORKLOADS).map(([name, length]) => ({
    name,
    chains: chainsOf(conversations, length),
  }))
  const stated = run(workloads, assumptions)
  const turns = conversations.flatMap((conversation) => conversation.turns).length
  return [
    `Simulated on ${conversations.length} conversations with ${turns} turns. Cost and output are shares of always \`max\`.`,
    ...stated.map(workloadSection),
    '### Targets',
    targetTable(stated),
    '### If the assumptions are wrong',
    'The same four figures, for single conversations and then working sessions, each on the worse of Flash and Pro.',
    variationTable(workloads),
  ].join('\n\n')
}
