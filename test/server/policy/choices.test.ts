import { describe, expect, it } from 'vitest'
import { easy, hard, ordinary } from '../../messages.ts'
import { flash, modelWith, openChat } from './chat.ts'

const warm = { inputTokens: 200_000, cacheReadTokens: 0, outputTokens: 600 }

describe('a pin and a one-off', () => {
  function withBoth() {
    const chat = openChat()
    chat.pick({ pick: 'low' })
    chat.pick({ pick: 'max', once: true })
    return chat
  }

  it('both hold, and the view follows', () => {
    const chat = withBoth()
    const turn = () => [chat.view().next.effort, chat.send(ordinary).effort, chat.endTurn()].slice(0, 2)
    expect([turn(), turn()]).toEqual([
      ['max', 'max'],
      ['low', 'low'],
    ])
  })

  it.each([
    [true, { pick: 'low', once: null }],
    [false, { pick: null, once: 'max' }],
    [undefined, { pick: null, once: null }],
  ])('are cleared in the scope once: %s', (once, left) => {
    const chat = withBoth()
    chat.pick({ pick: null, once })
    expect(chat.state).toMatchObject(left)
  })
})

describe('a one-off', () => {
  function withOnce(settings = {}) {
    const chat = openChat(settings)
    chat.pick({ pick: 'max', once: true })
    return chat
  }

  it('stays pending past a marker, but not past one that names no effort', () => {
    const chat = withOnce()
    expect(['[effort=low] set effort=3', '[effort=ultra] hi', 'thanks'].map((text) => chat.send(text).effort)).toEqual([
      'low',
      'max',
      'low',
    ])
  })

  it('stays pending while the plugin is off', () => {
    const chat = withOnce({ enabled: false })
    chat.enqueue(easy)
    chat.runQueued()
    expect(chat.state.once).toBe('max')
  })

  it('serves one message however many are queued', () => {
    const chat = withOnce()
    chat.enqueue('thanks')
    expect([chat.view().next, chat.preview('hi').effort]).toEqual([null, 'low'])
    chat.pick({ pick: 'high', once: true })
    chat.enqueue('hi')
    expect([chat.runQueued().effort, chat.runQueued().effort]).toEqual(['max', 'high'])
  })

  it.each([
    ['a one-off', withOnce, easy],
    ['a marker', openChat, `[effort=max] ${easy}`],
  ])("and %s outlast a failed turn, for the host's Continue", (_, open, text) => {
    const chat = open()
    chat.send(text)
    chat.failTurn()
    chat.startTurn()
    chat.tell({ type: 'retried' })
    expect([chat.request().effort, chat.send('thanks').effort]).toEqual(['max', 'low'])
  })

  it('is not advised where it would send no more', () => {
    const adviceOn = (model) => {
      const chat = Object.assign(openChat(), { model })
      chat.pick({ pick: 'low' })
      return chat.preview(hard).advice
    }
    expect([flash, modelWith('one', ['high']), modelWith('none', [])].map(adviceOn)).toEqual(['max-once', null, null])
  })
})

describe('Think harder', () => {
  it.each([
    [flash, easy, { level: 'high', effort: 'high' }],
    [flash, '[effort=off] hi', { level: 'low', effort: 'low' }],
    [flash, hard, { refusal: 'top' }],
    [modelWith('top-only', ['xhigh', 'max']), easy, { level: 'max', effort: 'max' }],
    [modelWith('low-high', ['low', 'high']), ordinary, { refusal: 'top' }],
    [modelWith('none', []), easy, { refusal: 'unsupported' }],
  ])('goes above what was sent (%#)', (model, text, redo) => {
    const chat = Object.assign(openChat(), { model })
    expect(chat.view().redo).toEqual({ refusal: 'no-turn' })
    chat.send(text)
    expect(chat.view().redo).toEqual({ refusal: 'running' })
    chat.endTurn()
    expect(chat.view().redo).toEqual(redo)
  })

  it('works in a session that version 2 stored, and not after a first turn that failed', () => {
    const [stored, failed] = [openChat(), openChat()]
    stored.state = { ...stored.state, sent: { ...stored.selection(), effort: 'high' } }
    failed.send(easy)
    failed.failTurn()
    expect([stored.view().redo, failed.view().redo]).toEqual([{ level: 'max', effort: 'max' }, { refusal: 'no-turn' }])
  })

  it('goes above a model that thinks when no effort is named, and waits for a queued message', () => {
    const chat = Object.assign(openChat(), { model: modelWith('gpt', ['minimal', 'low', 'high', 'xhigh']) })
    chat.context.mode = 'manual'
    chat.send(easy)
    expect(chat.view().running.canHurry).toBe(true)
    chat.endTurn()
    expect(chat.view().redo).toEqual({ level: 'max', effort: 'xhigh' })
    chat.enqueue(easy)
    expect(chat.view().redo).toEqual({ refusal: 'queued' })
  })

  it('goes above a hold, and so do the words for it', () => {
    const chat = openChat()
    chat.send(ordinary)
    chat.answer(warm)
    expect(chat.send(easy)).toMatchObject({ tier: 'low', effort: 'high' })
    chat.endTurn()
    expect([chat.view().redo.effort, chat.preview('that was shallow, go deeper').effort]).toEqual(['max', 'max'])
  })
})

describe('Hurry', () => {
  function hurried() {
    const chat = openChat({ switching: 'eager' })
    chat.send(hard)
    chat.pick({ hurry: true })
    return chat
  }

  it.each([
    ['hurry up, stop overthinking', 'low'],
    ['快点，别想了', 'low'],
    ['after that, commit it. No need to think hard', 'max'],
    ['做完之后提交一下，不用想太多', 'max'],
  ])('by the queued message "%s" leaves the running turn at %s, as its preview knows', (text, effort) => {
    const chat = openChat()
    chat.send(hard)
    chat.pick({ pick: 'high', once: true })
    const previewed = chat.preview(text).effort
    chat.enqueue(text)
    expect([chat.request().effort, chat.runQueued().effort]).toEqual([effort, previewed])
  })

  it('leaves the task as hard as it was', () => {
    const chat = hurried()
    expect([chat.request().effort, chat.send('continue').effort]).toEqual(['low', 'max'])
  })

  it.each([
    [(chat) => chat.pick({ hurry: false }), 'max'],
    [(chat) => chat.pick({ pick: 'high' }), 'high'],
    [(chat) => chat.say('[effort=high] go on'), 'high'],
    [(chat) => chat.say(ordinary), 'low'],
    [(chat) => chat.pick({ pick: 'high', once: true }), 'low'],
  ])("yields only to the user's later word about this turn (%#)", (act, effort) => {
    const chat = hurried()
    act(chat)
    expect(chat.request().effort).toBe(effort)
  })
})

describe('a hold', () => {
  function held() {
    const chat = openChat()
    chat.send(hard)
    chat.answer({ ...warm, inputTokens: 700_000 })
    chat.send('thanks')
    chat.endTurn()
    return chat
  }

  it.each([
    ['a compaction', (chat) => chat.tell({ type: 'compacted' })],
    ['a switch of model', (chat) => chat.chooseInMenu({ ...flash, model: 'pro' }, null)],
    ['a day', (chat) => (chat.context.now += 25 * 3_600_000)],
  ])('is no longer shown after %s', (_, act) => {
    const chat = held()
    expect(chat.view().hold).toMatchObject({ from: 'low', to: 'max' })
    act(chat)
    expect(chat.view().hold).toBeNull()
  })

  it('is dropped at the next turn that can go down, which says so', () => {
    const chat = held()
    chat.pick({ drop: true })
    expect(chat.send(hard).effort).toBe('max')
    expect(chat.send('thanks')).toMatchObject({ effort: 'low', changes: [{ kind: 'dropped', missTokens: 700_000 }] })
    expect(chat.state.drop).toBe(false)
  })

  it('stays when the drop is taken back', () => {
    const chat = held()
    for (const drop of [true, false]) chat.pick({ drop })
    expect(chat.send('thanks').effort).toBe('max')
  })
})

it('offers a pin for a wish from now on, until there is one', () => {
  const chat = openChat()
  const wish = 'From now on always use max effort'
  expect(chat.preview(wish).pinOffer).toBe('max')
  chat.send(wish)
  expect(chat.view().pinOffer).toBe('max')
  chat.pick({ pick: 'max' })
  expect(chat.view().pinOffer).toBeNull()
})

it.each([
  [hard, 'continue', true, 'max'],
  [hard, 'thanks', false, 'max'],
  ['[effort=low] just answer', hard, false, 'low'],
])('counts the waiting message "%s" in the preview of "%s" (running: %s)', (text, draft, isRunning, effort) => {
  const chat = openChat()
  chat.send(easy)
  if (!isRunning) chat.failTurn()
  chat.steering.push({ by: 'human', text })
  expect(chat.preview(draft).effort).toBe(effort)
})
