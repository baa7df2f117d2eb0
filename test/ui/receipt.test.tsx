import { screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { makeRow, makeStretch, makeUsage, manyRows } from './fixtures.ts'
import { renderPlugin } from './host.tsx'

const MILLION = 1e6
const turnOf = (...stretches) => makeRow({ stretches })
const rereading = (rereadTokens: number) => ({ tokens: { ...makeStretch('low', 100).tokens, rereadTokens } })
const side = (purpose: string, inputTokens: number) => ({
  ...makeStretch('low', 0),
  purpose,
  ts: 0,
  tokens: { requests: 1, inputTokens, cacheReadTokens: 0, outputTokens: 0 },
})

async function receiptOf(rows, language = 'en') {
  const ui = await renderPlugin({ language, facts: { rows: rows.map((row, index) => ({ ...row, turn: index + 1 })) } })
  const dialog = await ui.open()
  await ui.user.click(screen.getByRole('radio', { name: /Receipt|用量/ }))
  const figures = () =>
    screen.getAllByRole('term').map((term) => `${term.textContent}: ${term.nextSibling.textContent}`)
  return { ...ui, figures, text: () => dialog.textContent }
}

it('prices each stretch by its own model, and keeps measured and estimated figures apart', async () => {
  const pro = makeStretch('high', MILLION, { model: 'deepseek-v4-pro', step: 2, lastStep: 2 })
  const { figures } = await receiptOf([turnOf(makeStretch('low', MILLION), pro)])
  expect(figures()).toEqual([
    'Output: 2M tokens',
    'Cache hit: 90%',
    'Waiting for the model: 4.0 s',
    'Re-read after switches: 0 tokens',
    'Cost at list prices: $2.58',
    'Output: ≈ 1M tokens less',
    'Cost, re-reads included: ≈ $0.60 less',
  ])
})

it('adds second opinions and compaction to the cost, and only the opinions to what the plugin spent', async () => {
  const sideRequests = [side('opinion', MILLION), side('compaction', 2 * MILLION)]
  const { figures, text } = await receiptOf([{ ...turnOf(makeStretch('high', MILLION)), sideRequests }])
  expect(figures().slice(4)).toEqual([
    'Cost at list prices: $1.05',
    'of which second opinions (1): 1M tokens · $0.15',
    'of which compaction (1): 2M tokens · $0.30',
    'Output: the same',
    'Cost, re-reads included: ≈ $0.15 more',
  ])
  expect(text()).toContain('It went on second opinions')
})

it.each([
  [makeStretch('max', 100), 'About the same as always high so far.'],
  [makeStretch('low', MILLION), 'About $0.60 less than always high: 1 turn ran lower.'],
  [
    makeStretch('max', 1.7 * MILLION),
    '$0.42 more than always high, which bought deeper thought on 1 turn. If that is not worth it, lower the ceiling.',
  ],
  [makeStretch('max', 1.7 * MILLION, { source: 'pick' }), 'was your own choice'],
  [makeStretch('low', 100, rereading(MILLION)), 'About $0.15 more than always high. Most of it went on re-reads'],
  [makeStretch('low', 500, { period: null }), 'About 500 output tokens less than always high'],
])('concludes with something to act on (%#)', async (stretch, words) => {
  expect((await receiptOf([turnOf(stretch)])).text()).toContain(words)
})

it('counts in yuan in Chinese, with no space between sentences', async () => {
  const { text } = await receiptOf([turnOf(makeStretch('low', MILLION))], 'zh')
  expect(text()).toContain('约省 ¥4.00。觉得')
})

it('says unknown rather than 0, how many turns a figure rests on, and reads rows without stretches', async () => {
  const { figures } = await receiptOf([
    makeRow({ usage: makeUsage('high', 700, { cacheReadTokens: null }) }),
    makeRow(),
  ])
  expect(figures().slice(0, 2)).toEqual(['Output: 1 of 2 turns: 700 tokens', 'Cache hit: unknown'])
})

it('counts a turn whose first request was refused', async () => {
  const { figures } = await receiptOf([turnOf(makeStretch('max', 0, { tokens: null }), makeStretch('high', 700))])
  expect(figures()[0]).toBe('Output: 700 tokens')
})

it('covers the whole of a long session', async () => {
  const { figures, text } = await receiptOf(manyRows(620, { stretches: [makeStretch('high', 100)] }))
  await waitFor(() => expect(text()).toContain('Covers turns 1–620'))
  expect(figures()[0]).toBe('Output: 62k tokens')
})
