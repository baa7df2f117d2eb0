import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { sumFigures } from '../../../server/contract/insights.ts'
import { defaults } from '../../../server/contract/settings.ts'
import { Overview } from '../../../ui/overview/Overview.tsx'
import { suggest } from '../../../ui/overview/suggest.ts'
import { fail } from '../network.ts'
import { button, renderSaving } from '../rules/setup.tsx'

const days = ['2026-12-24', '2026-12-25', '2026-12-26']
const group = { day: days[2], project: 'shop', provider: 'deepseek-official', model: 'flash', ownEffort: 'high' }
const total = (effort: string, fields: object) => ({ ...group, effort, ...sumFigures([]), ...fields })

const totals = [
  total('max', {
    turns: 5,
    liftedToMax: 5,
    outputTokens: 50_000,
    waitMs: 120_000,
    costCNY: 1,
    estimatedSavedCNY: -0.5,
    estimatedSavedOnMaxCNY: 0,
    hurried: 1,
  }),
  total('low', {
    day: days[0],
    turns: 10,
    subagentTurns: 2,
    outputTokens: 4000,
    waitMs: 60_000,
    costCNY: 0.2,
    estimatedSavedCNY: 0.15,
    estimatedSavedOnMaxCNY: 0.4,
    raisedByWork: 2,
    thoughtHarder: 3,
  }),
  total('off', { project: null, model: 'claude', turns: 1, unreportedTurns: 1, unpricedTurns: 1 }),
]

const renderOverview = (setup = {}, shown = totals) =>
  renderSaving(<Overview />, {
    routes: { 'GET overview': ({ query }) => ({ days, totals: query.days === '30' ? [] : shown }) },
    ...setup,
  })

const rowsOf = (name: string) =>
  within(screen.getByRole('table', { name, hidden: true }))
    .getAllByRole('row', { hidden: true })
    .map((row) => [...row.children].map((cell) => cell.textContent).join(' | '))

it('gives the measured figures by project and model, and the estimate apart from them', async () => {
  await renderOverview({ language: 'zh' })
  await screen.findByText('估算：比一直用「高」多花 ¥0.35，换来 5 轮「最高」；比一直用「最高」少花 ¥0.40。')
  expect(rowsOf('按项目')).toEqual([
    '按项目 | 轮数 | 输出 | 等待 | 费用',
    'shop含子代理 2 轮 | 15 | 54k | 3 分钟 | ¥1.20',
    '早期记录 | 1 | 未知– | 未知– | 未知–',
  ])
  expect(rowsOf('按模型')[2]).toMatch(/^claude \| 1/)
  const figures = screen.getAllByRole('definition').map((each) => each.textContent)
  expect(figures).toEqual(['16', '≥ 54k', '3 分钟', '≥ ¥1.20', '2 轮', '3 轮', '1 轮'])
})

it('tells a screen reader what the chart shows', async () => {
  await renderOverview()
  await screen.findByRole('img', { name: /10 low, 5 max, 1 other\. The busiest day had 10\./ })
  expect(rowsOf('Turns per day')).toEqual([
    'Day | low | high | max | other',
    'Dec 26 | 0 | 0 | 5 | 1',
    'Dec 24 | 10 | 0 | 0 | 0',
  ])
})

it("asks for the chosen period in the browser's time zone, and says when it is empty", async () => {
  const { user, sent } = await renderOverview()
  await user.click(screen.getByRole('radio', { name: '30 days' }))
  await screen.findByText(/^No turns in the last 30 days/)
  expect(sent('GET overview').at(-1)?.query).toEqual({
    days: '30',
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  })
})

it('names a failure, and shows no figures for it', async () => {
  await renderOverview({ routes: { 'GET overview': () => fail(500, { error: 'cannot read' }) } })
  expect((await screen.findByRole('alert')).textContent).toContain('cannot read')
  expect(screen.queryByText(/No turns/)).toBeNull()
})

it.each([
  ['Set floor', totals, { rules: [{ project: 'shop', floor: 'high' }] }],
  ['Turn on', [total('high', { turns: 40, pickedLower: 10 })], { secondOpinion: 'unsure' }],
])('follows its suggestion "%s", and undoes it', async (name, shown, saved) => {
  const { user, server } = await renderOverview({}, shown)
  await user.click(await screen.findByRole('button', { name }))
  await screen.findByRole('button', { name: 'Undo' })
  expect([server.saved(), screen.queryByRole('button', { name })]).toEqual([saved, null])
  await user.click(button('Undo'))
  await waitFor(() => expect(server.saved()).toEqual({}))
})

describe('the suggestion', () => {
  const often = total('low', { turns: 10, thoughtHarder: 3 })

  it.each([
    [[often], { project: 'shop', floor: 'high' }],
    [[total('high', { turns: 10, thoughtHarder: 5 })], { project: 'shop', floor: 'max' }],
    [[often, total('max', { project: 'blog', turns: 8, hurried: 4 })], { project: 'blog', ceiling: 'high' }],
  ])('is the limit with the most corrections behind it: %#', (shown, rule) =>
    expect(suggest(shown, defaults)?.rule).toEqual(rule),
  )

  it.each([
    ['few corrections', { ...often, thoughtHarder: 2 }, {}],
    ['a small share', { ...often, turns: 100 }, {}],
    ['rows without a project', { ...often, project: null }, {}],
    ['a floor that is in force', often, { floor: 'high' }],
    ['a floor above the ceiling', often, { ceiling: 'low' }],
    ['a project that has a limit', often, { rules: [{ project: '/srv/Shop', floor: 'low' }] }],
    ['a second opinion that is on', total('high', { turns: 40, pickedLower: 10 }), { secondOpinion: 'always' }],
  ])('is not made for %s', (_, shown, settings) =>
    expect(suggest([shown], { ...defaults, ...settings })).toBeUndefined(),
  )
})
