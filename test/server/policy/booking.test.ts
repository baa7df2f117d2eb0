import { describe, expect, it } from 'vitest'
import { costOf } from '../../../server/contract/prices.ts'
import { flash, openChat } from './chat.ts'
import { easy, hard, ordinary } from '../../messages.ts'

const counts = (inputTokens, cacheReadTokens, more = {}) => ({
  inputTokens,
  cacheReadTokens,
  outputTokens: 600,
  ...more,
})

/** The usage of a turn with one request for each of `replies`. */
function usageOf(chat, text, ...replies) {
  begin(chat, text)
  return replies.map((reply) => chat.request() && chat.answer(reply)).at(-1).usage
}

function begin(chat, text) {
  chat.startTurn()
  chat.say(text)
}

function warmAtHigh(settings) {
  const chat = openChat(settings)
  usageOf(chat, ordinary, counts(200_000, 0))
  return chat
}

describe("a turn's usage", () => {
  it('sums its requests, split by effort, and times only the model', () => {
    const chat = openChat()
    const step = (ms, reply) => {
      chat.request()
      chat.context.now += ms
      const { usage } = chat.answer(reply)
      chat.context.now += 60_000
      return usage
    }
    begin(chat, ordinary)
    step(1000, counts(10_000, 0, { reasoningTokens: 400 }))
    step(200, counts(1000, 10_000, { reasoningTokens: 300 }))
    chat.say(hard)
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
    const chat = openChat()
    expect(usageOf(chat, ordinary, counts(100, 0, { cacheWriteTokens: 50_000 })).inputTokens).toBe(50_100)
    expect(usageOf(chat, hard, counts(100, 0, { cacheWriteTokens: 51_000 })).rereadTokens).toBe(50_100)
  })
})

describe('a count that the provider left out', () => {
  it('is unknown for reasoning, where a reported 0 is 0', () => {
    expect(usageOf(openChat(), easy, counts(100)).reasoningTokens).toBeNull()
    expect(usageOf(openChat(), easy, counts(100, 0, { reasoningTokens: 0 })).reasoningTokens).toBe(0)
  })

  it('is a miss for the cache, since an adapter leaves out 0', () => {
    const chat = openChat()
    expect(usageOf(chat, ordinary, counts(200_000), counts(100, 200_000)).cacheReadTokens).toBe(200_000)
    expect(usageOf(chat, hard, counts(201_000))).toMatchObject({ cacheReadTokens: 0, rereadTokens: 200_100 })
  })

  it('is unknown for the cache on a route that never reports a hit', () => {
    const chat = openChat()
    usageOf(chat, ordinary, counts(200_000), counts(200_100))
    expect(usageOf(chat, hard, counts(201_000))).toMatchObject({ cacheReadTokens: null, rereadTokens: null })
  })

  it.each([undefined, { inputTokens: 0, outputTokens: 0 }])(
    'leaves no usage for %j, and the ledger as it was',
    (none) => {
      const chat = warmAtHigh()
      expect(usageOf(chat, easy, none)).toBeUndefined()
      expect(usageOf(chat, hard, counts(205_000, 0)).rereadTokens).toBe(200_000)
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
    const chat = warmAtHigh({ enabled })
    const { provider, model } = chat.model
    chat.tell({ type: 'menu-choice', selection: { provider, model, effort: 'max' }, isPick: true })
    expect(usageOf(chat, easy, counts(201_000, 0))).toMatchObject({
      outputByEffort: [{ effort: 'max' }],
      rereadTokens: 0,
    })
  })

  it('are not booked after a compaction or a change of model, which miss anyway', () => {
    const compacted = warmAtHigh()
    compacted.tell({ type: 'compacted' })
    expect(usageOf(compacted, hard, counts(40_000, 0)).rereadTokens).toBe(0)

    const moved = warmAtHigh()
    moved.model = { ...flash, model: 'deepseek-v4-pro' }
    expect(usageOf(moved, hard, counts(201_000, 0)).rereadTokens).toBe(0)
  })
})

it("books a reply to the effort in the host's log, which another plugin may have changed", () => {
  const chat = openChat()
  begin(chat, easy)
  chat.request()
  chat.tell({ type: 'answered', text: '', effort: 'max', counts: counts(200_000, 0) })
  expect(usageOf(chat, hard, counts(1000, 199_000)).rereadTokens).toBe(0)
})

describe("a turn's stretches", () => {
  it('show three requests at max and one at low', () => {
    const chat = openChat()
    usageOf(chat, hard, counts(100, 0), counts(100, 100), counts(100, 200))
    chat.pick({ hurry: true })
    chat.request()
    expect(chat.row().stretches).toMatchObject([
      { effort: 'max', step: 1, lastStep: 3, cause: null, tokens: { requests: 3 } },
      { effort: 'low', step: 4, lastStep: 4, cause: { kind: 'hurry' }, tokens: null },
    ])
  })

  it('price each model for its own requests', () => {
    const chat = Object.assign(openChat({ periodOverride: 'offpeak' }), {
      model: { ...flash, model: 'deepseek-flash' },
    })
    usageOf(chat, ordinary, counts(1e6, 0, { outputTokens: 0 }))
    chat.model = { ...flash, model: 'deepseek-v4-pro' }
    chat.request()
    const { stretches } = chat.answer(counts(1e6, 0, { outputTokens: 0 }))
    expect(stretches.map((stretch) => costOf(stretch, 'USD'))).toEqual([expect.closeTo(0.15), expect.closeTo(0.66)])
  })

  it('count the wait for every attempt', () => {
    const chat = openChat()
    begin(chat, easy)
    for (const _ of [1, 2, 3]) {
      chat.request(chat.target(), 1)
      chat.context.now += 3000
    }
    expect(chat.answer(counts(100, 0))).toMatchObject({
      usage: { ms: 9000, requests: 1 },
      stretches: [{ attempts: 3, lastStep: 1 }],
    })
  })

  it('quote the message that raised the turn', () => {
    const chat = openChat()
    usageOf(chat, easy, counts(100, 0))
    chat.say(hard)
    chat.request()
    expect(chat.row().stretches[1].cause).toEqual({ kind: 'steering', from: 'low', to: 'max', task: hard })
  })
})
