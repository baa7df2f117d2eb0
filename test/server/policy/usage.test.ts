import { describe, expect, it } from 'vitest'
import { tailOf } from '../../../server/policy/usage.ts'
import { createDriver } from '../../../scripts/cost/driver.ts'
import { easy, hard, ordinary } from '../../messages.ts'

const counts = (inputTokens, cacheReadTokens, more = {}) => ({
  inputTokens,
  cacheReadTokens,
  outputTokens: 600,
  ...more,
})

/** The usage of a turn with one request for each of `replies`. */
function usageOf(driver, text, ...replies) {
  driver.begin(text)
  return replies.map((reply) => driver.request() && driver.answer(reply)).at(-1).usage
}

function warmAtHigh(settings) {
  const driver = createDriver(settings)
  usageOf(driver, ordinary, counts(200_000, 0))
  return driver
}

describe("a turn's usage", () => {
  it('sums its requests, split by effort, and times only the model', () => {
    const driver = createDriver()
    const step = (ms, reply) => {
      driver.request()
      driver.world.now += ms
      const { usage } = driver.answer(reply)
      driver.world.now += 60_000
      return usage
    }
    driver.begin(ordinary)
    step(1000, counts(10_000, 0, { reasoningTokens: 400 }))
    step(200, counts(1000, 10_000, { reasoningTokens: 300 }))
    driver.tell({ type: 'said', by: 'human', text: hard })
    expect(step(30, counts(12_000, 0, { outputTokens: 1000, reasoningTokens: 0 }))).toEqual({
      requests: 3,
      inputTokens: 23_000,
      cacheReadTokens: 10_000,
      outputTokens: 2200,
      reasoningTokens: 700,
      outputByEffort: [
        { effort: 'high', tokens: 1200 },
        { effort: 'max', tokens: 1000 },
      ],
      rereadTokens: 11_000,
      ms: 1230,
    })
  })

  it('starts from nothing in the next turn', () => {
    expect(usageOf(warmAtHigh(), easy, counts(500, 200_000))).toMatchObject({ requests: 1, inputTokens: 500 })
  })

  it('counts cache writes as input that missed', () => {
    const driver = createDriver()
    expect(usageOf(driver, ordinary, counts(100, 0, { cacheWriteTokens: 50_000 })).inputTokens).toBe(50_100)
    expect(usageOf(driver, hard, counts(100, 0, { cacheWriteTokens: 51_000 })).rereadTokens).toBe(50_100)
  })
})

describe('a count that the provider left out', () => {
  it('is unknown, where a reported 0 is 0', () => {
    expect(usageOf(createDriver(), easy, counts(100), counts(200))).toMatchObject({
      cacheReadTokens: null,
      reasoningTokens: null,
    })
    expect(usageOf(createDriver(), easy, counts(100, 0, { reasoningTokens: 0 }))).toMatchObject({
      cacheReadTokens: 0,
      reasoningTokens: 0,
    })
  })

  it('does not hide what other requests of the turn reported', () => {
    expect(usageOf(createDriver(), easy, counts(100), counts(50, 100)).cacheReadTokens).toBe(100)
  })

  it("makes a switch's re-read tokens unknown for the whole turn", () => {
    expect(usageOf(warmAtHigh(), hard, counts(201_000), counts(1000, 201_000)).rereadTokens).toBeNull()
  })

  it.each([undefined, { inputTokens: 0, outputTokens: 0 }])(
    'leaves no usage for %j, and the ledger as it was',
    (none) => {
      const driver = warmAtHigh()
      expect(usageOf(driver, easy, none)).toBeUndefined()
      expect(usageOf(driver, hard, counts(205_000, 0)).rereadTokens).toBe(200_000)
    },
  )
})

describe('re-read tokens', () => {
  it.each([
    ['the judge', hard],
    ['a marker', '[effort=max] hello'],
  ])('are booked for a switch by %s', (_, text) => {
    expect(usageOf(warmAtHigh(), text, counts(201_000, 0)).rereadTokens).toBe(200_000)
  })

  it.each([true, false])("are not booked for a switch in the host's menu, with enabled: %s", (enabled) => {
    const driver = warmAtHigh({ enabled })
    const { provider, model } = driver.model
    driver.tell({ type: 'selected', selection: { provider, model, effort: 'max' }, isPick: true })
    expect(usageOf(driver, easy, counts(201_000, 0))).toMatchObject({
      outputByEffort: [{ effort: 'max' }],
      rereadTokens: 0,
    })
  })

  it('are not booked after a compaction or a change of model, which miss anyway', () => {
    const compacted = warmAtHigh()
    compacted.tell({ type: 'compacted' })
    expect(usageOf(compacted, hard, counts(40_000, 0)).rereadTokens).toBe(0)

    const moved = warmAtHigh()
    moved.model.model = 'deepseek-v4-pro'
    expect(usageOf(moved, hard, counts(201_000, 0)).rereadTokens).toBe(0)
  })
})

it("books a reply to the effort in the host's log, which another plugin may have changed", () => {
  const driver = createDriver()
  driver.begin(easy)
  driver.request()
  driver.tell({ type: 'answered', text: '', effort: 'max', counts: counts(200_000, 0) })
  expect(usageOf(driver, hard, counts(1000, 199_000)).rereadTokens).toBe(0)
})

it("keeps a reply's end without half a character", () => {
  const tail = tailOf(`${'😀'.repeat(400)}?\n`)
  expect([tail.length, tail.isWellFormed(), tail.at(-1)]).toEqual([600, true, '?'])
})
