import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import type { Rule } from '../../../server/contract/rules.ts'
import { openHost } from './host.ts'
import { followUp, hurried, pickedOnce, turn } from './rows.ts'

const settlement: Rule = { words: ['settlement'], tier: 'max' }
const asked = turn('high', { task: 'Check the settlement totals' })

describe('trying a rule', () => {
  it('lists the recent turns that would have changed, newest first', async () => {
    const { record, insights } = openHost()
    await record(
      'session-a',
      asked,
      turn('low', { task: 'Bump the version' }),
      turn('max', { task: 'Redesign settlement' }),
    )
    await record(
      'session-b',
      turn('low', { task: 'Rename Settlements' }),
      pickedOnce('high', 'low', { task: 'settlement' }),
    )
    expect(await insights.tryRule(settlement)).toMatchObject({
      tried: 5,
      obstacle: null,
      changed: [
        { task: 'Rename Settlements', from: 'low', to: 'max' },
        { task: 'Check the settlement totals', from: 'high', to: 'max' },
      ],
    })
  })

  it.each([
    [{ project: 'shop', floor: 'max' }, 1],
    [{ project: 'C:\\work\\Shop\\', floor: 'max' }, 1],
    [{ project: 'blog', floor: 'max' }, 0],
    [{ model: 'deepseek-v4-flash', ceiling: 'low' }, 1],
    [{ ...settlement, model: 'deepseek-v4-pro' }, 0],
  ])('holds %j to all its conditions', async (rule, count) => {
    const { record, insights } = openHost()
    await record('session-a', asked)
    expect((await insights.tryRule(rule as Rule)).changed).toHaveLength(count)
  })

  const low = { ...settlement, tier: 'low' }
  const capped = { project: 'shop', ceiling: 'high' }
  const keyword = { reasons: [{ id: 'max-keyword', weight: 6, words: [] }], tier: 'max' }
  it.each([
    ['nothing', {}, settlement, {}, null],
    ['other words', {}, { ...settlement, words: ['ledger'] }, {}, { kind: 'no-match' }],
    ['the ceiling', { ceiling: 'high' }, settlement, {}, { kind: 'ceiling', gives: 'high' }],
    ['no ceiling that the rule replaces', { ceiling: 'high' }, { ...settlement, ceiling: 'max' }, {}, null],
    ['the floor', { floor: 'high' }, low, {}, { kind: 'floor', gives: 'high' }],
    ['the peak cap', { costAware: true }, settlement, { period: 'peak' }, { kind: 'peak', gives: 'high' }],
    ['a higher word rule', { rules: [settlement] }, low, {}, { kind: 'rule', gives: 'max', rule: settlement }],
    ["a project's ceiling", { rules: [capped] }, settlement, {}, { kind: 'rule', gives: 'high', rule: capped }],
    ['a keyword for max', {}, low, keyword, { kind: 'message', gives: 'max' }],
    [
      'an image',
      {},
      low,
      { changes: [{ kind: 'image', from: 'low', to: 'high' }] },
      { kind: 'message', gives: 'high' },
    ],
  ])('names %s as what would defeat it', async (_, config, rule, fields, obstacle) => {
    const { insights } = openHost({ config })
    expect((await insights.tryRule(rule as Rule, { ...asked, ...fields } as typeof asked)).obstacle).toEqual(obstacle)
  })
})

describe('offering a rule', () => {
  const raised = (task: string, fields = {}) => pickedOnce('high', 'max', { task, ...fields })
  const three = [
    raised('Check the settlement totals'),
    raised('Why is settlement late?'),
    raised('Fix the settlement job'),
  ]

  it('comes with the third override of a kind, across sessions and ways of overriding', async () => {
    const { record, insights } = openHost()
    await record('session-a', three[0])
    await record(
      'session-b',
      turn('high', { task: three[1].task, level: 'max', source: 'once', changes: [{ kind: 'marker', asked: 'max' }] }),
    )
    expect(await insights.offer('session-b')).toBeNull()
    await record('session-c', turn('high', { task: three[2].task }), followUp('max'))
    expect((await insights.offer('session-c'))?.rule).toEqual({ ...settlement, project: 'shop' })
  })

  it('takes Hurry as a wish for low, and names no project when the turns had several', async () => {
    const { record, insights } = openHost()
    await record(
      'session-a',
      ...['shop', 'blog', 'shop'].map((project) => hurried('high', { project, task: 'Update the changelog' })),
    )
    expect((await insights.offer('session-a'))?.rule).toEqual({ words: ['changelog'], tier: 'low' })
  })

  it('comes once, for every host, and is remembered without text', async () => {
    const { record, insights, home, paths } = openHost()
    await record('session-a', ...three)
    await insights.noteOffer((await insights.offer('session-a'))!.turns)
    await record('session-a', ...three)
    expect(await openHost({ home }).insights.offer('session-a')).toBeNull()
    expect(JSON.parse(readFileSync(paths.offers, 'utf8'))).toEqual({
      version: 1,
      turns: three.map(() => expect.any(Number)),
    })
  })

  const plain = turn('high', { task: 'Print the settlement report' })
  it.each([
    ['the messages differ in kind', {}, [raised('Check the invoices'), ...three.slice(1)]],
    ['an override asked for another tier', {}, [pickedOnce('high', 'low', { task: 'settlement' }), ...three]],
    ['most such turns were left as judged', {}, [plain, plain, plain, plain, ...three]],
    ['the last turn was not overridden', {}, [...three, plain]],
    ['the rule exists', { rules: [settlement] }, three],
    ['the ceiling would defeat it', { ceiling: 'high' }, three],
    [
      'only the follow-ups are alike',
      {},
      ['alpha', 'bravo', 'charlie'].flatMap((task) => [turn('high', { task }), followUp('max')]),
    ],
  ])('does not come when %s', async (_, config, rows) => {
    const { record, insights } = openHost({ config })
    await record('session-a', ...rows)
    expect(await insights.offer('session-a')).toBeNull()
  })
})
