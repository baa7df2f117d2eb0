import { describe, expect, it } from 'vitest'
import { easy, hard, ordinary } from '../../messages.ts'
import { flash, modelWith, openChat } from './chat.ts'

const kinds = ({ changes }) => changes.map(({ kind }) => kind)
const fail = (chat, times) =>
  Array.from({ length: times }, () => chat.call({ tool: 'bash', target: 'npm test', failed: true }))

describe('who decides', () => {
  const claims = [
    ['off', 'max', (chat) => (chat.context.settings.enabled = false)],
    ['hurry', 'low', (chat) => (chat.hurries = true)],
    ['once', 'off', (chat) => (chat.text = `[effort=off] ${easy}`)],
    ['parent', 'high', (chat) => chat.tell({ type: 'delegated', lineage: { effort: 'high' } })],
    ['pick', 'high', (chat) => chat.tell({ type: 'picked', pick: 'high' })],
    ['env', 'high', (chat) => (chat.context.env = 'high')],
    ['manual', 'max', (chat) => (chat.context.mode = 'manual')],
    ['explicit', 'max', (chat) => (chat.savedDefault = chat.selection())],
    ['auto', 'low', () => {}],
  ]

  it.each(claims.map(([source, send], rank) => [source, send, rank]))(
    '%s wins over all after it, and sends %s',
    (source, send, rank) => {
      const chat = Object.assign(openChat({ respectExplicit: true }, 'max'), { text: easy })
      for (const [, , claim] of claims.slice(rank)) claim(chat)
      chat.startTurn()
      chat.say(chat.text)
      chat.pick({ hurry: !!chat.hurries })
      expect(chat.request()).toMatchObject({ source, send })
    },
  )

  it.each([
    ['ＤｅｅｐＳｅｅｋ－Ｏｆｆｉｃｉａｌ', 'auto'],
    ['deepseek', 'off'],
  ])('with the providers [%s] is %s', (provider, source) => {
    expect(openChat({ providers: [provider] }).send(easy).source).toBe(source)
  })

  it('passes over a marker that names no effort', () => {
    expect(openChat().send(`[effort=tall] ${hard}`)).toMatchObject({ source: 'auto', send: 'max' })
  })

  it("leaves a pick for the next message to the user's next message", () => {
    const chat = openChat()
    chat.tell({ type: 'picked', pick: 'max', once: true })
    const rows = [chat.send(ordinary, { by: 'goal' }), chat.send(easy), chat.send(easy)]
    expect(rows.map(({ send }) => send)).toEqual(['high', 'max', 'low'])
  })

  it('lets no limit touch a pick or a marker', () => {
    const chat = openChat({ ceiling: 'low', costAware: true, peakCap: 'low', periodOverride: 'peak' })
    expect(chat.send(`[effort=max] ${easy}`).send).toBe('max')
    chat.tell({ type: 'picked', pick: 'high' })
    expect(chat.send(easy).send).toBe('high')
  })
})

describe('the steps after the judge', () => {
  it('come in order: escalation, ceiling, peak cap, the model', () => {
    const chat = openChat({
      escalateTo: 'max',
      ceiling: 'high',
      costAware: true,
      peakCap: 'low',
      periodOverride: 'peak',
    })
    chat.model = { ...flash, efforts: ['high', 'max'] }
    chat.send(easy)
    fail(chat, 3)
    expect(chat.request().changes).toEqual([
      { kind: 'escalation', from: 'low', to: 'max', failures: 3, reason: expect.any(String) },
      { kind: 'ceiling', from: 'max', to: 'high' },
      { kind: 'peak', from: 'high', to: 'low' },
      { kind: 'raised', asked: 'low', effort: 'high' },
    ])
  })

  it('escalate one tier above the floor that the failures happened on', () => {
    const chat = openChat({ floor: 'high' })
    expect(chat.send(easy)).toMatchObject({ tier: 'low', send: 'high', changes: [{ kind: 'floor' }] })
    fail(chat, 3)
    expect(chat.request().send).toBe('max')
  })

  it('keep the last judged tier in a turn that nobody typed', () => {
    const chat = openChat()
    chat.send(hard)
    chat.startTurn()
    expect(chat.request()).toMatchObject({ send: 'max', triggered_by: 'no-task' })
  })

  it('turn thinking off for small talk only, and only if allowed', () => {
    expect(openChat().send('thanks').send).toBe('low')
    expect(openChat({ allowOff: true }).send('thanks').send).toBe('off')
    expect(openChat({ allowOff: true }).send(easy).send).toBe('low')
    expect(openChat({ allowOff: true, floor: 'high' }).send('thanks').send).toBe('high')
  })

  it('do not turn thinking on inside a turn that began without it', () => {
    const chat = openChat({ allowOff: true })
    chat.send('thanks')
    chat.tell({ type: 'picked', pick: 'max' })
    const row = chat.request()
    expect([row.send, kinds(row)]).toEqual(['off', ['pick', 'thinking-kept']])
    expect(chat.send('thanks').send).toBe('max')
  })
})

describe("the user's own effort", () => {
  it('is remembered for each model', () => {
    const [chat, other] = [openChat({}, 'max'), modelWith('other', ['low', 'medium', 'high'])]
    chat.send(easy)
    chat.chooseInMenu(other, 'medium')
    expect(chat.send(easy).send).toBe('low')
    chat.context.mode = 'manual'
    expect(chat.send(easy).send).toBe('medium')
    expect(chat.state.own).toEqual({ 'deepseek-official/flash': 'max', 'other/other': 'medium' })
  })

  it('is left out once the model no longer declares it', () => {
    const chat = openChat({}, 'max')
    chat.send(easy)
    Object.assign(chat, { model: { ...flash, efforts: ['low', 'high'] } }).context.mode = 'manual'
    expect(chat.send(easy)).toMatchObject({ send: null, effort: 'high' })
  })

  it('goes out when the model cannot be looked up', () => {
    const chat = openChat({}, 'max')
    chat.send(easy)
    chat.startTurn()
    expect(chat.request({ ...chat.target(), model: { detail: 'no answer' } })).toMatchObject({
      send: 'max',
      source: 'fault',
      changes: [{ kind: 'fault', part: 'models', detail: 'no answer' }],
    })
  })

  it('does not go out in the middle of a turn, where it might turn thinking on', () => {
    const chat = openChat({}, 'max')
    chat.send('[effort=off] go')
    expect(chat.request({ ...chat.target(), model: { detail: 'no answer' } })).toMatchObject({
      send: 'off',
      source: 'fault',
    })
  })

  it('goes out when the judge fails, unless the user picked for that message', () => {
    const chat = openChat({}, 'max')
    chat.tell({ type: 'picked', pick: 'low', once: true })
    const rows = ['first', 'second', '[effort=high] third'].map((text) => {
      chat.startTurn()
      chat.tell({
        type: 'judge-failed',
        fault: { detail: 'broke' },
        message: { by: 'human', text },
        target: chat.target(),
      })
      return chat.request()
    })
    expect(rows).toMatchObject([{ task: 'first', send: 'low' }, { source: 'fault', send: 'max' }, { send: 'high' }])
  })

  it('is told from ours by comparing, where the host does not report its menu', () => {
    const chat = Object.assign(openChat({}, 'max'), { compare: true })
    expect([chat.send(easy).source, chat.send(easy).source]).toEqual(['auto', 'auto'])
    chat.chooseInMenu(flash, 'high')
    expect(chat.send(easy)).toMatchObject({ source: 'menu', send: 'high' })
  })

  it.each([
    ['off', 'menu', 'off'],
    ['max', 'auto', 'low'],
  ])('in a session that we find running at %s leaves the decision to %s', (effort, source, send) => {
    const chat = openChat({}, effort)
    chat.tell({ type: 'caught-up', sent: chat.selection(), lastTurn: 4, reply: null })
    expect(chat.send(easy)).toMatchObject({ turn: 5, source, send })
  })
})

it("keeps the first 120 characters as a row's task, and cuts no character in two", () => {
  expect(openChat().send(`\n ${'🙂'.repeat(200)}`).task).toBe('🙂'.repeat(120))
})

describe('a message keeps', () => {
  const secret = 'mysql://app:hunter2hunter2@db.internal/shop'

  it('no secret', () => {
    const chat = openChat()
    chat.send(`Connect to ${secret}`)
    chat.say(`${hard} with ${secret}`)
    chat.request()
    expect(JSON.stringify(chat.state)).toContain('db.internal')
    expect(JSON.stringify(chat.state)).not.toContain('hunter2')
  })

  it.each([{ enabled: false }, { providers: ['other'] }])('no text with %j', (settings) => {
    const chat = openChat(settings)
    expect(chat.send(hard)).toMatchObject({ task: '', labels: ['not-judged'] })
    chat.answer(undefined, 'Shall I shard the orders?')
    expect(JSON.stringify(chat.state)).not.toMatch(/shard[ i]/)
  })

  it('no answer from a question card', () => {
    const chat = openChat()
    chat.send(ordinary)
    chat.tell({ type: 'card-answered', kind: 'answer', question: 'What is the password?', text: 'hunter2' })
    expect(JSON.stringify(chat.state)).not.toContain('hunter2')
  })

  it('no text once its turn has ended', () => {
    const chat = openChat()
    chat.send(hard)
    chat.answer(undefined, 'Shall I shard the orders?')
    chat.endTurn()
    expect(JSON.stringify(chat.state)).not.toMatch(/shard[ i]/)
  })
})

describe('on a model whose thinking is only a switch', () => {
  const efforts = ['off', 'low', 'medium', 'high']
  const glm = { ...modelWith('glm', efforts), sameOnWire: [['high', 'medium', 'low']], isOffUnlessNamed: true }

  it('thinking stays off for a user who names no effort, until they turn auto on', () => {
    const chat = Object.assign(openChat(), { model: glm })
    expect(chat.send(hard)).toMatchObject({ source: 'menu', send: null, changes: [{ kind: 'thinking-off' }] })
    chat.pick({ mode: 'auto', pick: null })
    expect(chat.send(hard)).toMatchObject({ source: 'auto', send: 'high' })
  })

  it('all levels are one, with no hold and no saving', () => {
    const chat = Object.assign(openChat({}, 'medium'), { model: glm })
    chat.send(ordinary)
    chat.answer({ inputTokens: 200_000, outputTokens: 1 })
    const row = chat.send(easy)
    expect([row.effort, row.ownEffort, kinds(row)]).toEqual(['high', 'high', ['same-on-wire']])
  })
})

it('on a model with real levels, leaves thinking off only in a session that already ran without it', () => {
  const claude = { ...modelWith('claude', ['off', 'low', 'high']), isOffUnlessNamed: true }
  const [fresh, older] = [1, 2].map(() => Object.assign(openChat(), { model: claude }))
  older.tell({ type: 'caught-up', sent: older.selection(), lastTurn: 2, reply: null })
  expect([fresh.send(ordinary).send, older.send(ordinary).send]).toEqual(['high', null])
})

it.each([
  [['max'], hard, 'high', 'refused'],
  [['low'], easy, 'high', 'refused'],
  [['low', 'high', 'max'], easy, null, 'all-refused'],
])('after the provider refused %j, "%s" goes out at %s', (refused, text, send, kind) => {
  const row = Object.assign(openChat(), { model: { ...flash, refused } }).send(text)
  expect([row.send, kinds(row)]).toEqual([send, [kind]])
})
