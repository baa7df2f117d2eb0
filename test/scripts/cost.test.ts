import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isAbove, tiers } from '../../server/contract/tiers.ts'
import { loadCorpus } from '../../scripts/judge/corpus.ts'
import { hard } from '../messages.ts'
import { assumptions, variations } from '../../scripts/cost/assumptions.ts'
import { createDriver } from '../../scripts/cost/driver.ts'
import { cheapestSchedule } from '../../scripts/cost/hindsight.ts'
import { costOf, createMeter, tokensOf, workAt } from '../../scripts/cost/meter.ts'
import { report } from '../../scripts/cost/report.ts'
import { chainsOf, sessionOf, stepsOf } from '../../scripts/cost/sessions.ts'
import {
  always,
  everyTurn,
  neverDown,
  outcomeOf,
  plugin,
  prices,
  withPerfectJudge,
} from '../../scripts/cost/strategies.ts'

const round = { ...assumptions, stepInput: 100, stepOutput: 1000 }
const turn = (judged, steps = 1, needs = judged) => ({ judged, needs, steps })
const stretch = (opening, ...turns) => ({ opening, turns })

describe('the bill', () => {
  it('charges a level once for each token that it did not write', () => {
    const turns = stretch(10_000, turn('high', 2), turn('high'))
    expect(tokensOf(turns, ['high', 'high'], round)).toEqual({ hit: 11_100 + 12_200, miss: 10_300, output: 3000 })
  })

  it('charges a new level for everything, and an old one for what it has not seen', () => {
    const turns = stretch(10_000, turn('high'), turn('low'), turn('high'))
    expect(tokensOf(turns, ['high', 'low', 'high'], round)).toEqual({
      hit: 11_100,
      miss: 10_100 + 11_200 + 700,
      output: 2500,
    })
  })

  it('writes the same in fewer steps where effort changes the steps', () => {
    const tokens = tokensOf(stretch(0, turn('low', 4)), ['low'], { ...round, stepsPower: 1 })
    expect(tokens).toEqual({ hit: 1100, miss: 200, output: 2000 })
  })

  it("uses DeepSeek's off-peak prices", () => {
    const tokens = { hit: 100e6, miss: 10e6, output: 1e6 }
    expect(costOf(tokens, prices.flash)).toBeCloseTo(0.3 + 1.5 + 0.6)
    expect(costOf(tokens, prices.pro)).toBeCloseTo(2.2 + 6.6 + 1.98)
  })

  it('starts cold after a compaction, and counts the turns sent below their label', () => {
    const session = [stretch(10_000, turn('high', 1, 'max')), stretch(5000, turn('low'))]
    expect(outcomeOf(always('high'), [session], round)).toMatchObject({
      flash: expect.closeTo((15_200 * 0.15 + 2000 * 0.6) / 1e6, 9),
      output: 2000,
      underThought: 1,
      turns: 2,
    })
  })
})

describe('sessions', () => {
  it.each([2, 10, 40])('draws turns of %i steps on average', (mean) => {
    const steps = Array.from({ length: 10_000 }, (_, index) => stepsOf(mean, (index + 0.5) / 10_000))
    expect(Math.min(...steps)).toBe(1)
    expect(steps.reduce((a, b) => a + b) / steps.length).toBeCloseTo(mean, 1)
  })

  it('compacts after the turn that fills the window at max', () => {
    const chain = Array.from({ length: 5 }, () => ({ ...turn('low'), luck: 0 }))
    const session = sessionOf(chain, { ...round, compactAt: 15_000, afterCompaction: 2000 })
    expect(session.map(({ opening, turns }) => [opening, turns.length])).toEqual([
      [10_000, 3],
      [2000, 2],
    ])
  })

  it('uses each conversation once per seed, and gives the same chains every time', () => {
    const conversations = loadCorpus().slice(0, 5)
    const chains = chainsOf(conversations, 2)
    const used = chains.slice(0, 3).flatMap((chain) => chain.map(({ text }) => text))
    expect(used.toSorted()).toEqual(conversations.flatMap(({ turns }) => turns.map(({ text }) => text)).toSorted())
    expect(chains.slice(3, 6)).not.toEqual(chains.slice(0, 3))
    expect(chainsOf(conversations, 2)).toEqual(chains)
  })

  it('names a turn that has no label', () => {
    expect(() => chainsOf([{ id: 'a', turns: [{ text: 'hi', labels: [] }] }], 1)).toThrow('a: turn 1 has no label')
  })
})

describe('strategies', () => {
  const session = [stretch(200_000, turn('high'), turn('low'), turn('max')), stretch(170_000, turn('low'))]

  it('never going down starts afresh after a compaction', () => {
    expect(neverDown(session, assumptions)).toEqual([['high', 'high', 'max'], ['low']])
  })

  it("the plugin's replay is told of usage, compaction and settings", () => {
    expect(plugin({})(session, assumptions)).toEqual([['high', 'high', 'max'], ['low']])
    expect(plugin({ ceiling: 'high' })(session, assumptions)).toEqual([['high', 'high', 'high'], ['low']])
  })

  it('a perfect judge gives each turn its label', () => {
    expect(withPerfectJudge(everyTurn)([stretch(0, turn('low', 1, 'max'))], assumptions)).toEqual([['max']])
  })

  it('switching on every turn is what the plugin does when eager', () => {
    const model = { ...assumptions, compactAt: 250_000 }
    for (const chain of chainsOf(loadCorpus().slice(0, 6), 6)) {
      const long = sessionOf(chain, model)
      expect(plugin({ switching: 'eager' })(long, model)).toEqual(everyTurn(long, model))
    }
  })

  it('the replay sends what the policy does when it hears every message and every step', () => {
    const [{ opening, turns }] = sessionOf(chainsOf(loadCorpus().slice(0, 4), 4)[0], assumptions)
    const [driver, meter] = [createDriver(), createMeter(opening, assumptions)]
    const levels = turns.map(({ text, steps }, index) => {
      driver.begin(text)
      const { level } = driver.request()
      const { requests, output } = workAt(level, steps, assumptions)
      const reply = turns[index + 1]?.replyTail ?? ''
      for (let step = 0; step < requests; step++) {
        const { effort } = driver.request()
        driver.tell({ type: 'answered', text: reply, effort, counts: meter.request(level, output) })
      }
      return level
    })
    expect(plugin({})([{ opening, turns }], assumptions)).toEqual([levels])
  })

  it('hindsight is as cheap as the best of all schedules that never go below the judge', async () => {
    const schedules = (turns) =>
      turns.reduce(
        (heads, { judged }) =>
          heads.flatMap((head) => tiers.filter((tier) => !isAbove(judged, tier)).map((tier) => [...head, tier])),
        [[]],
      )
    const turns = fc.array(fc.record({ judged: fc.constantFrom(...tiers), steps: fc.integer({ min: 1, max: 40 }) }), {
      minLength: 1,
      maxLength: 7,
    })
    const anyStretch = fc.record({ opening: fc.constantFrom(0, 10_000, 50_000, 170_000), turns })
    const anyChange = fc.constantFrom({}, ...Object.values(variations).filter(({ stepsPower }) => !stepsPower))
    await fc.assert(
      fc.property(anyStretch, fc.constantFrom(prices.flash, prices.pro), anyChange, (given, price, change) => {
        const model = { ...assumptions, ...change }
        const cost = (schedule) => costOf(tokensOf(given, schedule, model), price)
        const all = schedules(given.turns)
        const found = cheapestSchedule(given, price, model)
        expect(all).toContainEqual(found)
        expect(cost(found)).toBeCloseTo(Math.min(...all.map(cost)), 12)
      }),
      { numRuns: 300, seed: 1 },
    )
  })
})

it('calls a target met only within its limit', () => {
  const thanks = { id: 'a', turns: [{ text: 'thanks', labels: ['low'] }] }
  const hardest = { id: 'b', turns: [{ text: hard, labels: ['max'] }] }
  expect(report([thanks])).toContain('| Defaults: output against always `max` | 75% | 29.4%, met |')
  expect(report([hardest])).toContain('| Defaults: output against always `max` | 75% | 100.0%, **missed** |')
})
