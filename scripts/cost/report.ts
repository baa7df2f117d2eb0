import { type Preset, type PresetName, presets } from '../../server/contract/presets.ts'
import { byTier, type Tier } from '../../server/contract/tiers.ts'
import { type Outcome, outcomeOf } from './outcome.ts'
import type { Conversation } from './workload.ts'

export interface Report {
  figures: Record<PresetName, Preset['against']>
  /** Markdown, for docs/cost.md. */
  tables: string
}

const TITLES = { saver: 'Save money', balanced: 'Balanced', best: 'Best answers' }

const percent = (share: number) => `${Math.round(100 * share)}%`
const rounded = (share: number) => Math.round(100 * share) / 100

const table = (head: string[], rows: string[][]) =>
  [head, head.map((_, column) => (column === 0 ? '-' : '-:')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')

const against = (outcome: Outcome, always: Record<Tier, Outcome>) =>
  byTier((tier) => ({
    cost: rounded(outcome.flash / always[tier].flash),
    output: rounded(outcome.output / always[tier].output),
  }))

function row(title: string, { flash, pro, output, easyAtLow, starved }: Outcome, high: Outcome): string[] {
  const shares = [flash / high.flash, pro / high.pro, output / high.output, easyAtLow]
  return [title, ...shares.map(percent), `${(100 * starved).toFixed(1)}%`]
}

/** As if the judge gave each turn its first label. */
const asLabelled = (conversation: Conversation): Conversation => ({
  ...conversation,
  turns: conversation.turns.map((turn) => ({ ...turn, judged: turn.labels[0]! })),
})

function describeSize(conversations: Conversation[]): string {
  const turns = conversations.flatMap((conversation) => conversation.turns)
  const requests = turns.flatMap(({ prompts }) => prompts).length.toLocaleString('en')
  return `${conversations.length} conversations, ${turns.length} turns and ${requests} requests`
}

export function reportOn(conversations: Conversation[]): Report {
  const always = byTier((tier) => outcomeOf(conversations, tier))
  const saver = outcomeOf(conversations, presets.saver.settings)
  const balanced = outcomeOf(conversations, presets.balanced.settings)
  // Opinions that changed no verdict would make this preset look free.
  const best = outcomeOf(conversations.map(asLabelled), presets.best.settings)
  const heldOut = conversations.filter(({ isHeldOut }) => isHeldOut)
  const rows = [
    row('Always `high`', always.high, always.high),
    row(TITLES.saver, saver, always.high),
    row(`**${TITLES.balanced}** (the defaults)`, balanced, always.high),
    row(`${TITLES.balanced}, held-out authors`, outcomeOf(heldOut, {}), outcomeOf(heldOut, 'high')),
    row(`${TITLES.best}, if always right`, best, always.high),
    row('`switching: eager`', outcomeOf(conversations, { switching: 'eager' }), always.high),
    row('Always `low`', always.low, always.high),
    row('Always `max`', always.max, always.high),
  ]
  const head = ['', 'Cost, Flash', 'Cost, Pro', 'Output', 'Easy turns starting low', 'Starved steps']
  return {
    figures: { saver: against(saver, always), balanced: against(balanced, always), best: against(best, always) },
    tables: `${table(head, rows)}\n\nFrom ${describeSize(conversations)}; ${heldOut.length} conversations are held out.`,
  }
}
