import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { type Host, models, startHost } from '../host/index.ts'
import { currentTarball } from '../../scripts/host/plugin.ts'
import { easy, hard, ordinary } from '../messages.ts'

let host: Host
let beforeInstall: string

const effortOf = async (session, text) => (await host.send(session, text))[0].effort
const lastRow = async (session) => (await host.state(session)).last
const promptOf = ({ usage }) => usage.hit + usage.miss
const heldAt = (to, missTokens = 200_000) => [{ kind: 'hold', from: 'low', to, missTokens }]

/** A session whose first turn made it long. */
async function longSession(text = ordinary, selection = undefined, size = '200k') {
  const session = await host.newSession()
  if (selection) await host.selectModel(session, selection)
  await host.send(session, `${text} (context ${size})`)
  return session
}

beforeAll(async () => {
  host = await startHost({ plugin: false })
  beforeInstall = await longSession(easy, { ...models.flash, reasoningEffort: 'max' })
  await host.shutDown()
  await host.plugin('add', await currentTarball())
  await host.restart()
})
beforeEach(async () => {
  host.model.script()
  host.model.clearCache()
  await host.post('settings', { enabled: null, switching: null })
  await host.resetDefaultModel()
})

describe('in a short conversation', () => {
  it('thanks drops to low, and no pick is shown as dear', async () => {
    const session = await host.newSession()
    const [first] = await host.send(session, `${ordinary} (context 10k)`)
    expect([first.effort, promptOf(first)]).toEqual(['high', 10_000])
    expect((await host.state(session)).session.missTokens).toEqual({ low: 0, high: 0, max: 0 })
    expect(await effortOf(session, 'thanks')).toBe('low')
  })
})

describe('at 200k tokens', () => {
  it.each([
    ['English', 'hello', 'thanks'],
    ['Chinese', '你好', '谢谢'],
  ])("whoever follows the scripted model's advice in %s sees a hold", async (_, greeting, thanks) => {
    const session = await host.newSession()
    await host.send(session, greeting)
    const reply = host.events(session).find(({ type }) => type === 'assistant/message')
    const suggested = await effortOf(session, /`(.+)`/.exec(reply.data.message.content.at(-1).text)[1])
    expect(suggested).not.toBe('low')
    expect(await effortOf(session, thanks)).toBe(suggested)
  })

  it('thanks stays and hits the cache, and the state, the preview and the row say why', async () => {
    const session = await longSession()
    expect((await host.state(session)).session.missTokens).toEqual({ low: 200_000, high: 0, max: 200_000 })
    const held = { tier: 'low', level: 'high', effort: 'high', source: 'auto', changes: heldAt('high') }
    expect(await host.post('preview', { session, text: 'thanks' })).toMatchObject(held)

    const [request] = await host.send(session, 'thanks')
    expect([request.effort, request.usage.hit]).toEqual(['high', 200_000])
    expect(await lastRow(session)).toMatchObject({ ...held, usage: { rereadTokens: 0 } })
  })

  it('the thirteenth easy turn in a row drops, as its preview says, and each keeps its effort through its steps', async () => {
    const session = await longSession()
    host.model.script(({ toolResults }) =>
      toolResults.length > 0 ? undefined : { tools: [{ name: 'bash', args: { command: 'true', description: 'x' } }] },
    )
    for (const effort of [...Array(12).fill('high'), 'low', 'low']) {
      expect((await host.post('preview', { session, text: easy })).effort).toBe(effort)
      expect((await host.send(session, easy)).map((request) => request.effort)).toEqual([effort, effort])
    }
  })

  it('a hard turn rises at once, and an easy one after it stops at the warm level between', async () => {
    const session = await longSession()
    expect(await effortOf(session, hard)).toBe('max')
    const [request] = await host.send(session, easy)
    expect([request.effort, request.usage.hit]).toEqual(['high', 200_000])
  })

  it('compaction frees the choice', async () => {
    const session = await longSession()
    expect(await effortOf(session, easy)).toBe('high')
    expect((await host.command(session, '/compact')).result.kind).toBe('success')
    expect((await host.state(session)).session.missTokens).toEqual({ low: 0, high: 0, max: 0 })
    expect(await effortOf(session, easy)).toBe('low')
    expect((await lastRow(session)).usage.rereadTokens).toBe(0)
  })

  it('a drop goes down now and stays in auto', async () => {
    const session = await longSession()
    await host.post('mode', { session, drop: true })
    expect((await host.state(session)).session.dropping).toBe(true)
    expect(await host.post('preview', { session, text: easy })).toMatchObject({
      effort: 'low',
      changes: [{ kind: 'dropped', missTokens: 200_000 }],
    })

    expect(await effortOf(session, easy)).toBe('low')
    expect(await host.state(session)).toMatchObject({
      mode: 'auto',
      pick: null,
      last: { source: 'auto' },
      session: { dropping: false },
    })
    expect(await effortOf(session, hard)).toBe('max')
  })

  it('eager goes down at once', async () => {
    await host.post('settings', { switching: 'eager' })
    expect(await effortOf(await longSession(), 'thanks')).toBe('low')
  })
})

describe('what is known of the cache', () => {
  it('survives a restart, with every level and the run of holds', async () => {
    const session = await longSession(ordinary, undefined, '50k')
    await host.send(session, hard)
    for (let turn = 0; turn < 2; turn++) await host.send(session, easy)
    const { missTokens } = (await host.state(session)).session
    expect(missTokens).toEqual({ low: expect.toSatisfy((tokens) => tokens > 50_000), high: 0, max: 0 })

    await host.restart()
    expect((await host.state(session)).session.missTokens).toEqual(missTokens)
    expect([await effortOf(session, easy), await effortOf(session, easy)]).toEqual(['high', 'low'])
  })

  it('is warm at the last level of a session begun before the plugin was installed', async () => {
    // The page asks for this when it opens a session, which makes the host load it.
    await host.rpc('commands/list', { agentId: beforeInstall })
    expect((await host.state(beforeInstall)).session.missTokens).toEqual({ low: 200_000, high: 200_000, max: 0 })
    expect((await host.post('preview', { session: beforeInstall, text: 'thanks' })).changes).toEqual(heldAt('max'))
    expect(await effortOf(beforeInstall, 'thanks')).toBe('max')
    expect((await lastRow(beforeInstall)).changes).toEqual(heldAt('max'))
  })

  it('is warm at the last level of a session begun while the plugin was off', async () => {
    await host.post('settings', { enabled: false })
    const session = await longSession(easy)
    await host.post('settings', { enabled: true })
    expect(await effortOf(session, 'thanks')).toBe('high')
    expect((await lastRow(session)).changes).toEqual(heldAt('high'))
  })

  it("lets a fork use its parent's cache, and then go its own way", async () => {
    const parent = await longSession(hard)
    const fork = await host.fork(parent)
    const [request] = await host.send(fork, 'thanks')
    expect([request.effort, request.usage.hit]).toEqual(['max', 200_000])

    await host.post('mode', { session: fork, drop: true })
    expect([await effortOf(fork, easy), await effortOf(parent, easy)]).toEqual(['low', 'max'])
  })
})

describe('the usage in a row', () => {
  it('counts as re-read what the cache missed of the prompt before', async () => {
    const session = await host.newSession()
    const requests = []
    const turns = [`${ordinary} (context 64k)`, `${hard} (context 192k)`, `[effort=high] ${easy} (context 256k)`]
    for (const text of turns) requests.push(...(await host.send(session, text)))
    expect(requests.map(({ effort, usage }) => [effort, usage.hit, usage.miss])).toEqual([
      ['high', 0, 64_000],
      ['max', 0, 192_000],
      ['high', 64_000, 192_000],
    ])

    const usages = (await host.state(session)).sessions[session].map(({ usage }) => usage)
    expect(usages.map(({ rereadTokens }) => rereadTokens)).toEqual([0, 64_000, 128_000])
    expect(usages).toMatchObject(
      requests.map(({ usage }) => ({
        inputTokens: usage.miss,
        cacheReadTokens: usage.hit,
        outputTokens: usage.output,
        reasoningTokens: null,
      })),
    )
  })

  it('is unknown where cache counts are left out, and that route is then not held', async () => {
    host.model.script(() => ({ omit: ['cache'] }))
    const session = await longSession(hard)
    expect([await effortOf(session, hard), await effortOf(session, 'thanks')]).toEqual(['max', 'low'])
    expect((await lastRow(session)).usage).toMatchObject({
      outputTokens: 300,
      cacheReadTokens: null,
      reasoningTokens: null,
      rereadTokens: null,
    })
  })

  it('is absent where the model reports none, and nothing is held', async () => {
    host.model.script(() => ({ omit: ['usage'] }))
    const session = await longSession()
    expect(await effortOf(session, 'thanks')).toBe('low')
    expect((await lastRow(session)).usage).toBeUndefined()
  })
})

describe('on a third-party route', () => {
  it("the hold keeps that model's own effort, and drops in the end", async () => {
    const session = await longSession(hard, models.threeLevels, '64k')
    const efforts = []
    for (let turn = 0; turn < 5; turn++) efforts.push(await effortOf(session, easy))
    expect(efforts).toEqual([...Array(4).fill('xhigh'), 'low'])

    const [, held] = (await host.state(session)).sessions[session]
    expect(held.changes).toContainEqual(heldAt('max', 64_000)[0])
    expect(held.usage).toMatchObject({ cacheReadTokens: 64_000, reasoningTokens: null, rereadTokens: 0 })
  })

  it('a reply with no usage is not booked as 0 tokens', async () => {
    const session = await longSession(hard, models.threeLevels)
    host.model.script(() => ({ omit: ['usage'] }))
    expect(await effortOf(session, easy)).toBe('xhigh')
    expect((await lastRow(session)).usage).toBeUndefined()
    expect(await effortOf(session, easy)).toBe('xhigh')
  })
})
