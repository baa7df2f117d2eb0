import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isAbove, lower, tiers } from '../../../server/contract/tiers.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { modelWith, openChat } from './chat.ts'

const HOUR = 3_600_000

/** A session on a provider that caches for each model and effort. A prompt is as long as the last unless given. */
function session(settings = {}, model = {}) {
  const chat = openChat(settings)
  chat.model = { ...chat.model, ...model }
  const cached = new Map()
  let size = 0

  function begin(text) {
    chat.startTurn()
    chat.say(text)
  }

  function step(prompt = size) {
    const row = chat.request()
    const key = `${row.model} ${row.effort}`
    const cacheReadTokens = Math.min(cached.get(key) ?? 0, prompt)
    cached.set(key, (size = prompt))
    return chat.answer({ inputTokens: prompt - cacheReadTokens, cacheReadTokens, outputTokens: 600 })
  }

  function send(text, prompt) {
    begin(text)
    return step(prompt)
  }

  return { ...chat, begin, step, send, run: (text, turns) => Array.from({ length: turns }, () => send(text).effort) }
}

function warm(text, prompt, settings, model) {
  const chat = session(settings, model)
  chat.send(text, prompt)
  return chat
}

const holdIn = (row) => row.changes.find(({ kind }) => kind === 'hold')

describe('going down', () => {
  it.each([
    [10_000, {}, 'low'],
    [35_999, {}, 'low'],
    [36_000, {}, 'high'],
    [35_999, { switching: 'thrifty' }, 'low'],
    [200_000, { freeSwitchTokens: 250_000 }, 'low'],
    [20_000, { freeSwitchTokens: 0 }, 'high'],
    [900_000, { switching: 'eager' }, 'low'],
  ])('at %i tokens with %j sends thanks at %s', (prompt, settings, effort) => {
    expect(warm(ordinary, prompt, settings).send('thanks').effort).toBe(effort)
  })

  it('keeps the verdict in the row, and says what the switch would miss', () => {
    expect(warm(ordinary, 200_000).send('thanks')).toMatchObject({
      tier: 'low',
      level: 'high',
      effort: 'high',
      mapping: 'exact',
      changes: [{ kind: 'hold', from: 'low', to: 'high', missTokens: 200_000 }],
    })
  })

  it('is free to a level that has seen nearly all of a long conversation', () => {
    const chat = warm(easy, 200_000)
    chat.send(hard, 220_000)
    expect(chat.send(easy)).toMatchObject({ effort: 'low', changes: [] })
  })

  it('stops at a warm level in between', () => {
    const chat = warm(ordinary, 200_000)
    chat.send(hard, 210_000)
    expect(chat.send(easy)).toMatchObject({
      effort: 'high',
      changes: [{ kind: 'hold', from: 'low', to: 'high', missTokens: 210_000 }],
    })
  })

  it('pays more for an ordinary turn than for an easy one', () => {
    expect(warm(hard, 90_000).send(ordinary).effort).toBe('high')
    expect(warm(hard, 90_000).send(easy).effort).toBe('max')
    expect(holdIn(warm(hard, 200_000).send(ordinary))).toMatchObject({ from: 'high', to: 'max' })
  })
})

describe('a run of easy turns', () => {
  it.each([
    ['balanced', 40_000, 3],
    ['balanced', 200_000, 13],
    ['balanced', 790_000, 50],
    ['thrifty', 40_000, 11],
    ['thrifty', 200_000, 51],
  ])('with %s at %i tokens drops at turn %i, and stays down', (switching, prompt, turn) => {
    const efforts = warm(ordinary, prompt, { switching }).run(easy, turn + 1)
    expect(efforts).toEqual([...Array(turn - 1).fill('high'), 'low', 'low'])
  })

  it('is no longer for a stop on the way', () => {
    const chat = warm(ordinary, 50_000)
    chat.send(hard, 90_000)
    expect(chat.run(easy, 6)).toEqual(['max', 'max', 'high', 'high', 'high', 'low'])
  })

  it('begins again after a turn that needed the level', () => {
    const chat = warm(hard, 90_000)
    chat.run(easy, 5)
    chat.send(hard)
    expect(chat.run(easy, 6)).toEqual([...Array(5).fill('max'), 'low'])
  })

  it('pays towards high together with ordinary turns, which pay nothing towards low', () => {
    const chat = warm(hard, 160_000)
    expect([ordinary, easy].map((text) => chat.send(text).effort)).toEqual(['max', 'high'])
  })

  it('drops even when the replies report no usage', () => {
    const chat = warm(ordinary, 90_000)
    const efforts = Array.from({ length: 6 }, () => {
      chat.begin(easy)
      chat.request()
      return chat.answer(undefined).effort
    })
    expect(efforts).toEqual([...Array(5).fill('high'), 'low'])
  })
})

describe('within a turn', () => {
  it('a hold stays as it was through every step, and counts once', () => {
    const chat = warm(ordinary, 90_000)
    chat.run(easy, 4)
    const hold = holdIn(chat.send(easy))
    for (let step = 1; step <= 10; step++)
      expect(chat.step(90_000 + step * 1000)).toMatchObject({ effort: 'high', changes: [hold] })

    const other = warm(ordinary, 90_000)
    other.send(easy)
    for (let step = 0; step < 10; step++) other.step()
    expect(other.send(easy).effort).toBe('high')
  })

  it('a compaction does not end the hold', () => {
    const chat = warm(ordinary, 200_000)
    chat.send(easy)
    chat.tell({ type: 'compacted' })
    expect(chat.step(40_000).effort).toBe('high')
  })

  it('steering rises past a hold at once', () => {
    const chat = warm(ordinary, 200_000)
    chat.send(easy)
    chat.say(hard)
    expect(chat.step()).toMatchObject({ effort: 'max', changes: [{ kind: 'steering' }] })
  })

  it('steering to a level below the held one keeps the hold, with the miss of that level', () => {
    const chat = warm(ordinary, 50_000)
    chat.send(hard, 200_000)
    chat.send(easy)
    chat.say(ordinary)
    expect(holdIn(chat.step())).toEqual({ kind: 'hold', from: 'high', to: 'max', missTokens: 150_000 })
  })
})

describe('the choice is free', () => {
  it('after a compaction', () => {
    const chat = warm(hard, 800_000)
    chat.tell({ type: 'compacted' })
    expect(chat.send(easy, 170_000).effort).toBe('low')
  })

  it.each([
    [23, 'high'],
    [24, 'low'],
  ])('after a day: %i idle hours give %s', (hours, effort) => {
    const chat = warm(ordinary, 200_000)
    chat.context.now += hours * HOUR
    expect(chat.send(easy).effort).toBe(effort)
  })

  it.each([
    ['anthropic', 'claude-opus-4-8', 4, 'high'],
    ['anthropic', 'claude-opus-4-8', 5, 'low'],
    ['openai', 'gpt-6-sol', 0, 'low'],
  ])('once the cache of %s/%s is gone or shared: %i idle minutes give %s', (provider, model, minutes, effort) => {
    const chat = warm(ordinary, 200_000, {}, modelWith(model, ['low', 'high', 'max'], 'high', provider))
    chat.context.now += minutes * 60_000
    expect(chat.send(easy).effort).toBe(effort)
  })

  it('on another model, while the first keeps its ledger', () => {
    const chat = warm(ordinary, 200_000)
    chat.model.model = 'pro'
    expect(chat.send(easy).effort).toBe('low')
    chat.model.model = 'flash'
    expect(chat.send(easy).effort).toBe('high')
  })

  it.each([0, undefined])('on a route whose repeated level reports %s cache hits', (cacheReadTokens) => {
    const chat = session()
    const send = (text) => {
      chat.begin(text)
      for (const inputTokens of [200_000, 201_000]) {
        chat.request()
        chat.answer({ inputTokens, cacheReadTokens, outputTokens: 600 })
      }
      return chat.request().effort
    }
    expect([ordinary, easy, hard, easy].map(send)).toEqual(['high', 'low', 'max', 'low'])
  })

  it('when the model no longer declares the warm effort', () => {
    const chat = warm(hard, 200_000)
    chat.model.efforts = ['low', 'high']
    expect(chat.send(easy).effort).toBe('low')
  })
})

describe('limits', () => {
  const marked = `[effort=max] ${ordinary}`

  it('never holds above the ceiling, and takes the cheaper way down from there', () => {
    const chat = warm(ordinary, 200_000, { ceiling: 'high' })
    chat.send(marked, 260_000)
    expect(holdIn(chat.send(easy))).toMatchObject({ from: 'low', to: 'high' })
    expect(warm(marked, 200_000, { ceiling: 'high' }).send(easy)).toMatchObject({ effort: 'low', changes: [] })
  })

  it('ends a hold at the next step when the ceiling is lowered under it', () => {
    const chat = warm(hard, 200_000)
    chat.send(ordinary)
    chat.context.settings.ceiling = 'high'
    expect(chat.step().effort).toBe('high')
  })

  it('goes no lower than the floor', () => {
    expect(new Set(warm(ordinary, 200_000, { floor: 'high' }).run(easy, 10))).toEqual(new Set(['high']))
  })

  it('holds the peak cap back like any other way down', () => {
    const atPeak = (prompt) => {
      const chat = warm(hard, prompt, { costAware: true, periodOverride: 'offpeak' })
      chat.context.settings.periodOverride = 'peak'
      return chat
    }
    expect(atPeak(10_000).send(hard).effort).toBe('high')
    const long = atPeak(300_000)
    expect(long.send(hard).changes).toEqual([
      { kind: 'peak', from: 'max', to: 'high' },
      { kind: 'hold', from: 'high', to: 'max', missTokens: 300_000 },
    ])
    expect(long.run(hard, 2)).toEqual(['max', 'high'])
  })

  it('keeps thinking on for small talk where turning it off would miss', () => {
    expect(warm(easy, 10_000, { allowOff: true }).send('thanks').effort).toBe('off')
    expect(warm(easy, 200_000, { allowOff: true }).send('thanks').effort).toBe('low')
  })
})

describe("the user's word is never held", () => {
  it('in a marker', () => {
    expect(warm(hard, 200_000).send(`[effort=low] ${hard}`).effort).toBe('low')
  })

  it.each([true, false])('in a pick, with once: %s', (once) => {
    const chat = warm(hard, 200_000)
    chat.tell({ type: 'picked', pick: 'low', once })
    expect(chat.send(hard).effort).toBe('low')
  })

  it('in a drop, which stays in auto and serves one turn', () => {
    const chat = warm(ordinary, 200_000)
    chat.tell({ type: 'picked', drop: true })
    expect(chat.send(easy)).toMatchObject({ effort: 'low', source: 'auto', changes: [{ kind: 'dropped' }] })
    chat.send(hard, 300_000)
    expect(chat.send(easy).effort).toBe('max')
  })

  it('in a drop during a held turn, which lasts for the rest of it', () => {
    const chat = warm(ordinary, 200_000)
    chat.send(easy)
    chat.tell({ type: 'picked', drop: true })
    expect([chat.step().effort, chat.step().effort]).toEqual(['low', 'low'])
  })
})

describe('a session older than the plugin', () => {
  function resumed(effort, reply, efforts = ['off', 'low', 'high', 'max']) {
    const chat = session({}, { efforts })
    const { provider, model } = chat.model
    chat.context.now = 48 * HOUR
    chat.tell({ type: 'caught-up', sent: { provider, model, effort }, lastTurn: 7, reply })
    return chat.send(easy, 200_000)
  }
  const reply = { text: 'Done.', prompt: 200_000, at: 47 * HOUR }

  it('is warm at its last level, even one that no tier maps to', () => {
    expect(holdIn(resumed('max', reply))).toEqual({ kind: 'hold', from: 'low', to: 'max', missTokens: 200_000 })
    expect(resumed('medium', reply, ['low', 'medium', 'high'])).toMatchObject({ effort: 'medium', level: 'high' })
  })

  it('is cold when its last reply is old or compacted away', () => {
    expect(resumed('max', { ...reply, at: 0 }).effort).toBe('low')
    expect(resumed('max', null).effort).toBe('low')
  })
})

it.each([
  [['xhigh', 'max'], hard, 'max'],
  [['xhigh', 'max'], ordinary, 'xhigh'],
  [['low', 'high'], hard, 'high'],
  [['fast', 'thinking', 'deep'], hard, 'deep'],
])('on a model with %j, an easy turn after "%s" stays at %s', (efforts, first, effort) => {
  const row = warm(first, 200_000, {}, { efforts, defaultEffort: null }).send(easy)
  expect(row.effort).toBe(effort)
  expect(holdIn(row) !== undefined, 'a hold is shown only where it changed the effort').toBe(effort !== efforts[0])
})

it('never sends less than the verdict, more than the ceiling, or more than it must', async () => {
  const turn = fc.tuple(fc.constantFrom(easy, ordinary, hard), fc.integer({ min: 1, max: 150_000 }))
  const anySettings = fc.record({
    switching: fc.constantFrom('balanced', 'thrifty', 'eager'),
    ceiling: fc.constantFrom(...tiers),
    freeSwitchTokens: fc.nat(100_000),
  })
  await fc.assert(
    fc.property(anySettings, fc.array(turn, { maxLength: 25, size: 'max' }), (settings, turns) => {
      const chat = session({ ...settings })
      let [prompt, last] = [0, 'low']
      for (const [text, growth] of turns) {
        const row = chat.send(text, (prompt += growth))
        const wanted = lower(row.tier, settings.ceiling)
        const mayHold = settings.switching !== 'eager' && isAbove(last, wanted)
        const allowed = tiers.filter((tier) => !isAbove(wanted, tier) && !isAbove(tier, mayHold ? last : wanted))
        expect(allowed).toContain(row.effort)
        expect(holdIn(row)?.missTokens >= settings.freeSwitchTokens).toBe(row.effort !== wanted)
        last = row.effort
      }
    }),
  )
})
