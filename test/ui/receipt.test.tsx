import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import type { Row } from '../../server/http/wire.ts'
import { totalsOf } from '../../ui/receipt/totals.ts'
import { makeRow, makeUsage, manyRows } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { hostPage } from './network.ts'

const million = 1e6
const totals = (fields: Partial<Row>) => totalsOf([makeRow(fields)], 'USD')

describe('the totals', () => {
  it.each([
    ['low', 'high', 1000],
    ['low', 'max', 2400],
    ['high', 'high', 0],
    ['max', 'high', -411.76],
    ['deep', 'deep', 0],
  ])('estimate that 1000 tokens at %s, against %s, saved %d', (effort, ownEffort, saved) => {
    expect(totals({ ownEffort, usage: makeUsage(effort, 1000) }).saved!.value).toBeCloseTo(saved)
  })

  it.each([
    ['off', 'high'],
    ['low', 'off'],
    ['deep', 'high'],
    ['low', null],
  ])('make no estimate for %s against %s', (effort, ownEffort) => {
    expect(totals({ ownEffort, usage: makeUsage(effort, 1000) })).toMatchObject({ saved: null, net: null })
  })

  it('weigh each part of a turn that rose midway', () => {
    const outputByEffort = [
      { effort: 'low', tokens: 100 },
      { effort: 'max', tokens: 170 },
    ]
    expect(totals({ usage: makeUsage('max', 270, { outputByEffort }) }).saved!.value).toBeCloseTo(100 - 70)
  })

  it.each([
    ['deepseek-v4-flash', 'offpeak', 'USD', 0.753, 0.453],
    ['deepseek-flash', 'peak', 'USD', 1.506, 0.906],
    ['deepseek-flash', 'offpeak', 'CNY', 5.02, 3.02],
    ['deepseek-v4-pro', 'offpeak', 'USD', 2.662, 1.342],
    ['deepseek-v4-pro', 'peak', 'CNY', 36.3, 18.3],
  ] as const)('price a million of everything on %s at %s in %s', (model, period, currency, cost, net) => {
    const usage = makeUsage('low', million, { inputTokens: million, cacheReadTokens: million, rereadTokens: million })
    const sums = totalsOf([makeRow({ model, period, usage })], currency)
    expect(sums.cost!.value).toBeCloseTo(cost, 6)
    expect(sums.net!.value).toBeCloseTo(net, 6)
  })

  it.each([{ period: null }, { model: 'deepseek-v9' }, { model: 'constructor' }])('have no price for %j', (fields) => {
    expect(totals({ ...fields, usage: makeUsage('low', 1) })).toMatchObject({ priced: false, cost: null, net: null })
  })
})

async function openReceipt(rows: Row[], language = 'en') {
  const plugin = await renderPlugin({ facts: { rows }, language })
  const dialog = await plugin.open()
  const show = () => plugin.user.click(screen.getByRole('radio', { name: /Receipt|用量账单/ }))
  const figures = () =>
    Object.fromEntries(
      [...dialog.querySelectorAll('dt')].map((term) => [term.textContent, term.nextSibling!.textContent]),
    )
  return { ...plugin, dialog, show, figures }
}

const switched = makeRow({
  turn: 2,
  tier: 'low',
  usage: makeUsage('low', 500, { inputTokens: 100_000, cacheReadTokens: 0, rereadTokens: 90_000 }),
})

it('tells measured from estimated, and shows a negative net as it is', async () => {
  const { show, figures, dialog } = await openReceipt([makeRow({ usage: makeUsage('high', 1000) }), switched])
  await show()
  expect(figures()).toEqual({
    Output: '1.5k tokens',
    'Cache hit': '8%',
    Time: '4.0 s',
    'Re-read after switches': '90k tokens',
    'Cost at list prices': '$0.016',
    'Output saved': '≈ 500 tokens',
    'Net saving, after re-reads': '≈ −$0.013',
  })
  expect(screen.getByRole('list', { name: 'Turns per tier' }).textContent).toBe('low × 1high × 1')
  expect(screen.getAllByRole('row').map((row) => row.textContent)).toContain('2 Add a test for the parserlow5000%2.0 s')
  expect(screen.getByRole('heading', { name: 'Estimated, against your own effort (high)' })).toBeTruthy()
  expect(dialog.textContent).toContain("DeepSeek's prices of 2026-12-25")
})

it('shows no tier for a turn on a model that takes no effort', async () => {
  const { show, dialog } = await openReceipt([makeRow({ tier: 'max', effort: null, note: 'unsupported' })])
  expect(dialog.querySelector('.ae-turns [data-tier="max"]:not(p *)')).toBeNull()
  expect(screen.getByRole('list', { name: 'History' }).textContent).toContain('judged max')
  await show()
  expect(screen.getByRole('list', { name: 'Turns per tier' }).textContent).toBe('your own × 1')
})

it.each([
  [568, '57%'],
  [999, '99%'],
  [1000, '100%'],
])('rounds a cache hit of %d in 1000 as the host does, but never up to all', async (hit, shown) => {
  const usage = makeUsage('high', 1, { cacheReadTokens: hit, inputTokens: 1000 - hit })
  const { show, figures } = await openReceipt([makeRow({ usage })])
  await show()
  expect(figures()['Cache hit']).toBe(shown)
})

it('puts no space between Chinese sentences', async () => {
  const { show, dialog } = await openReceipt([switched], 'zh')
  await show()
  expect(dialog.textContent).toContain('。采用')
})

it('counts in yuan in Chinese', async () => {
  const { show, figures } = await openReceipt([switched], 'zh')
  await show()
  expect(figures()).toMatchObject({ 扣除重读后净节省: '≈ −¥0.086' })
})

it('says unknown rather than 0, and how many turns a figure rests on', async () => {
  const usage = makeUsage('high', 1000, { cacheReadTokens: null, rereadTokens: null })
  const { show, figures } = await openReceipt([makeRow({ usage, period: null }), makeRow({ turn: 2, period: null })])
  await show()
  expect(figures()).toEqual({
    Output: '1 of 2 turns: 1k tokens',
    'Cache hit': 'unknown',
    Time: '1 of 2 turns: 2.0 s',
    'Re-read after switches': 'unknown',
    'Output saved': '1 of 2 turns: ≈ 0 tokens',
  })
})

it('covers the whole of a long session, and says what it covers until it can', async () => {
  const { show, figures, dialog, routes, backend, user } = await openReceipt(
    manyRows(1100, { usage: makeUsage('high', 100) }),
  )
  routes['GET state'] = hostPage
  await show()
  const retry = await screen.findByRole('button', { name: 'Retry' })
  expect(dialog.textContent).toContain('Covers only turns 1081–1100')
  Object.assign(routes, backend)
  await user.click(retry)
  await waitFor(() => expect(figures().Output).toBe('110k tokens'))
  expect(dialog.textContent).toContain('Covers all 1100 recorded turns (1–1100)')
})
