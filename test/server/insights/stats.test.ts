import { expect, it } from 'vitest'
import { wordsIn } from '../../../locale/index.ts'
import { describeOverview } from '../../../locale/insights/stats.ts'
import { digestOf } from '../../../server/policy/insights/totals.ts'
import { followUp, stretch, turn } from './rows.ts'

function stats(rows, language: 'en' | 'zh' = 'en') {
  const { totals } = digestOf(rows, () => '2026-12-26')
  return describeOverview(wordsIn(language), { timeZone: 'UTC', days: [], totals }, 7)
}

const wrote = (level, output: number, fields = {}) =>
  turn(level, { ...fields, topEffort: 'max', stretches: [stretch(level, output, fields)] })
const claude = { provider: 'anthropic', model: 'claude', period: null }

it('answers in its first line whether it was worth it', () => {
  const rows = [wrote('low', 100_000), wrote('max', 1_700_000)]
  expect(stats(rows)[0]).toBe(
    'Last 7 days: 2 turns (1 low, 1 max). Estimated: $0.36 more than always high, which bought max on 1 turn; $0.14 less than always max.',
  )
  expect(stats(rows, 'zh')[0]).toBe(
    '最近 7 天共 2 轮（低 1 轮，最高 1 轮）。估算：比一直用「高」多花 ¥2.40，换来 1 轮「最高」；比一直用「最高」少花 ¥0.96。',
  )
})

it.each([
  ['a saving', [wrote('low', 1e6), wrote('max', 170_000)], '$0.56 less than always high, even with max on 1 turn;'],
  ['no difference', [wrote('high', 1000)], 'the same as always high;'],
  [
    'output, where no price is known',
    [wrote('low', 1000, claude)],
    '1k fewer output tokens than always high; 2.4k fewer',
  ],
  [
    'an own effort that varied',
    [wrote('low', 1e6), wrote('low', 1e6, { ownEffort: 'low' })],
    '$0.60 less than your own effort;',
  ],
  [
    'max once, when that is the own effort',
    [wrote('high', 1e6, { ownEffort: 'max' })],
    'Estimated: $0.42 less than always max.',
  ],
  [
    'only priced turns',
    [wrote('low', 1e6), wrote('max', 1e6, claude)],
    'Estimated, where the price is known: $0.60 less than always high;',
  ],
])('words %s', (_, rows, words) => expect(stats(rows)[0]).toContain(words))

it('makes no estimate without tokens, and gives no figure that it does not know', () => {
  expect(stats([wrote('low', 0, { tokens: null })]).slice(0, 2)).toEqual([
    'Last 7 days: 1 turn (1 low).',
    'Measured: 1 turn, 2.0 s of waiting.',
  ])
})

it('goes on with what was measured, the corrections, the projects and the models', () => {
  const rows = [{ ...wrote('low', 1e6), project: undefined }, followUp('high'), wrote('high', 1000, claude)]
  expect(stats(rows).slice(1)).toEqual([
    'Measured: 3 turns, 1M output tokens, 6.0 s of waiting, ≥ $0.60.',
    'The work raised 0 turns; you raised 1 and lowered 0.',
    'By project',
    '- shop: 2 turns, 2k output tokens, 4.0 s of waiting, ≥ $0.0006',
    '- earlier: 1 turn, 1M output tokens, 2.0 s of waiting, $0.60',
    'By model',
    '- deepseek-v4-flash: 2 turns, 1M output tokens, 4.0 s of waiting, $0.60',
    '- claude: 1 turn, 1k output tokens, 2.0 s of waiting',
  ])
})

it('says so when there is nothing to sum', () => expect(stats([])).toEqual(['Last 7 days: no turns yet.']))
