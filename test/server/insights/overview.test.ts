import { appendFileSync, cpSync, rmSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { sumFigures } from '../../../server/contract/insights.ts'
import { ruleKey } from '../../../server/contract/rules.ts'
import { digestOf } from '../../../server/policy/insights/totals.ts'
import { openHost } from './host.ts'
import { DAY, followUp, hurried, NOON, pickedOnce, side, stretch, tokens, turn } from './rows.ts'

const SHANGHAI = 'Asia/Shanghai'
const totalsOf = (...rows) => digestOf(rows, () => '2026-12-26').totals
const turnsIn = async ({ insights }, days = 7) => sumFigures((await insights.overview(days, SHANGHAI)).totals).turns

describe('the totals', () => {
  it('count a turn once, under its highest effort, and give its tokens to the model and effort that wrote them', () => {
    const stretches = [stretch('low', 100), stretch('max', 900, { model: 'deepseek-v4-pro' }), stretch('low', 50)]
    const totals = totalsOf(turn('low', { stretches }))
    expect(totals).toHaveLength(2)
    expect(totals).toMatchObject([
      { model: 'deepseek-v4-pro', effort: 'max', turns: 1, outputTokens: 900, waitMs: 2000, liftedToMax: 1 },
      { model: 'deepseek-v4-flash', effort: 'low', turns: 0, outputTokens: 150, waitMs: 4000 },
    ])
    expect(totals[0].costCNY).toBeCloseTo((900 * 13.5) / 1e6, 10)
  })

  it('keep what is unknown apart from 0', () => {
    const silent = turn('low', { stretches: [stretch('low', 0, { tokens: null })] })
    const unpriced = turn('max', { stretches: [stretch('max', 10, { model: 'claude', period: null })] })
    expect(totalsOf(silent, unpriced)).toMatchObject([
      { turns: 1, outputTokens: null, costUSD: null, estimatedSavedTokens: null, unreportedTurns: 1, unpricedTurns: 1 },
      { turns: 1, outputTokens: 10, costUSD: null, estimatedSavedUSD: null, unreportedTurns: 0, unpricedTurns: 1 },
    ])
  })

  it('estimate against the own effort and against max, less the re-reads that switching caused', () => {
    const stretches = [stretch('low', 0, { tokens: tokens(1e6, { inputTokens: 1e6, rereadTokens: 1e6 }) })]
    const [total] = totalsOf(turn('low', { stretches }))
    expect(total.costCNY).toBeCloseTo(5)
    expect(total.estimatedSavedTokens).toBe(1e6)
    expect(total.estimatedSavedCNY).toBeCloseTo(4 - 0.98)
    expect(total.estimatedSavedOnMaxCNY).toBeCloseTo(2.4 * 4 - 0.98)
  })

  it.each([
    ['has max', 'max', 700],
    ['has nothing above high', 'high', 0],
    ['is not known', undefined, null],
  ])('estimate against the top level of a model that %s', (_, topEffort, saved) => {
    const route = { provider: 'other', model: 'm', period: null }
    const [total] = totalsOf(turn('high', { ...route, topEffort, stretches: [stretch('high', 1000, route)] }))
    expect(total.estimatedSavedOnMaxTokens).toBe(saved)
  })

  it('book side requests without a turn, and hold only second opinions against the plugin', () => {
    const sum = sumFigures(totalsOf(turn('high', { sideRequests: [side('opinion', 5), side('compaction', 2000)] })))
    expect(sum).toMatchObject({ turns: 1, outputTokens: 3005, waitMs: 3000, estimatedSavedTokens: -5 })
    expect(sum.estimatedSavedCNY).toBeCloseTo(-20 / 1e6, 10)
  })

  it('count each kind of correction, and Think harder once, for the turn before its follow-ups', () => {
    const growth = { kind: 'growth', from: 'low', to: 'high', count: 3, reason: 'edits' } as const
    const totals = totalsOf(
      turn('low'),
      followUp('high'),
      followUp('max'),
      pickedOnce('high', 'max'),
      pickedOnce('high', 'high'),
      turn('high', { level: 'low', source: 'once', changes: [{ kind: 'marker', asked: 'low' }] }),
      hurried('max'),
      turn('low', { level: 'max', source: 'once', changes: [{ kind: 'marker', asked: 'max' }], parent: 'session-a' }),
      turn('low', { level: 'high', changes: [growth] }),
      turn('low', { level: 'max', source: 'pick', changes: [{ kind: 'pick', to: 'max' }] }),
    )
    const corrections = { thoughtHarder: 1, pickedHigher: 1, pickedLower: 1, hurried: 1, raisedByWork: 1 }
    expect(sumFigures(totals)).toMatchObject({ turns: 10, ...corrections })
    expect(totals.find(({ thoughtHarder }) => thoughtHarder)?.effort).toBe('low')
  })

  it('keep no text of a message', () => {
    const reasons = [{ id: 'max-keyword', weight: 6, words: ['Outages'] }]
    expect(JSON.stringify(digestOf([turn('max', { task: 'Outages at Acme', reasons })], String))).not.toMatch(
      /outage|acme/i,
    )
  })
})

describe('the overview', () => {
  it("counts days in the user's time zone, and keeps to it when a later call names none", async () => {
    const { record, insights } = openHost()
    await record('session-a', turn('low', { ts: NOON - 12.5 * 3600 }), turn('low', { ts: NOON - 11.5 * 3600 }))
    const daysIn = async (zone?: string) =>
      (await insights.overview(7, zone)).totals.map(({ day, turns }) => [day, turns])
    expect(await daysIn('UTC')).toEqual([['2026-12-25', 2]])
    const inShanghai = [
      ['2026-12-25', 1],
      ['2026-12-26', 1],
    ]
    expect(await daysIn(SHANGHAI)).toEqual(inShanghai)
    expect(await daysIn()).toEqual(inShanghai)
  })

  it('covers today and the days before it, and no more', async () => {
    const host = openHost()
    await host.record('session-a', ...[30, 7, 6, 0].map((back) => turn('low', { ts: NOON - back * DAY })))
    expect([await turnsIn(host, 1), await turnsIn(host, 7), await turnsIn(host, 30), await turnsIn(host, 90)]).toEqual([
      1, 2, 3, 4,
    ])
    expect((await host.insights.overview(2, SHANGHAI)).days).toEqual(['2026-12-25', '2026-12-26'])
  })

  it('adds sessions and subagents up by project', async () => {
    const { record, insights } = openHost()
    await record('session-a', turn('low'), turn('low', { project: null }))
    await record('session-b', turn('low', { parent: 'session-a' }))
    const { totals } = await insights.overview(7, SHANGHAI)
    expect(totals.find(({ project }) => project === 'shop')).toMatchObject({
      turns: 2,
      subagentTurns: 1,
      outputTokens: 2000,
    })
    expect(totals.find(({ project }) => project === '')).toMatchObject({ turns: 1 })
  })

  it('reads the history of version 2, with no project', async () => {
    const { home, insights } = openHost()
    cpSync(
      new URL('../store/samples/version-1/auto-effort/sessions', import.meta.url),
      `${home}/auto-effort/sessions`,
      { recursive: true },
    )
    const { totals } = await insights.overview(90, SHANGHAI)
    expect(new Set(totals.map(({ project }) => project))).toEqual(new Set([null]))
    expect(sumFigures(totals).outputTokens).toBeGreaterThan(0)
  })

  it('counts every turn of a long session, and a turn that was stored twice once', async () => {
    const host = openHost()
    await host.record('session-a', ...Array.from({ length: 250 }, () => turn('low')))
    host.history.add('session-a', { turn: 250, row: turn('low', { turn: 250 }) })
    expect(await turnsIn(host)).toBe(250)
  })

  it("follows another host's writes, a pruned file, a torn line and a clear", async () => {
    const host = openHost()
    const other = openHost({ home: host.home })
    await other.record('session-a', turn('low'))
    await other.record('session-b', turn('low'))
    expect(await turnsIn(host)).toBe(2)
    appendFileSync(host.paths.history('session-a'), '{"v":1,"turn":2,"row":{"tu')
    await other.record('session-a', turn('low'), turn('low'))
    expect(await turnsIn(host)).toBe(4)
    rmSync(host.paths.history('session-b'))
    expect(await turnsIn(host)).toBe(3)
    await other.clear()
    expect(await turnsIn(host)).toBe(0)
  })

  it('reads a file again only when it has changed, also for calls that overlap', async () => {
    const host = openHost()
    await host.record('session-a', turn('low'))
    await host.record('session-b', turn('low'))
    const read = vi.spyOn(host.history, 'read')
    await Promise.all([turnsIn(host), turnsIn(host, 90), host.insights.fired()])
    const first = read.mock.calls.length
    await host.record('session-b', turn('low'))
    expect(await turnsIn(host)).toBe(3)
    expect([first, read.mock.calls.length]).toEqual([2, 3])
  })
})

it('counts on how many turns each rule and keyword setting fired', async () => {
  const { record, insights } = openHost()
  const rule = { words: ['ledger'], tier: 'max' as const }
  const cause = { kind: 'rule', from: 'low', to: 'max', rule } as const
  const ruled = turn('low', {
    level: 'max',
    changes: [cause],
    stretches: [stretch('low', 1), stretch('max', 1, { cause })],
  })
  await record('session-a', ruled, turn('high', { reasons: [{ id: 'hard-keyword', weight: 2, words: ['sharding'] }] }))
  await record('session-b', ruled, turn('low'))
  expect(await insights.fired()).toEqual({ fired: { [ruleKey(rule)]: 2, 'judge.hardKeywords': 1 } })
})
