import { describe, expect, it } from 'vitest'
import { bash, models, runHeadless, until } from '../host/index.ts'
import { startNewerHost } from '../host/newer/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { effortsOf, sharedHost } from './corrections-kit.ts'

describe.each([
  ['0.2', {}, undefined],
  ['rc.8', { version: 'rc.8' }, undefined],
  ['the stand-in for 0.2.2', {}, startNewerHost],
])('on %s', (_, options, start) => {
  const host = sharedHost(options, start)

  it('Think harder sends one follow-up a tier up, past the ceiling, for that turn only', async () => {
    await host.post('settings', { ceiling: 'high' })
    const session = await host.newSession()
    await host.send(session, ordinary)
    await host.post('mode', { session, pick: 'low', once: true })
    expect(await host.turnOf(session, () => host.say(session, '/effort redo'))).toMatchObject([
      { effort: 'max', text: expect.stringContaining('deeper pass') },
    ])
    expect(await host.view(session)).toMatchObject({ once: 'low', redo: { refusal: 'top' } })
    expect(await host.say(session, '/effort redo')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('top level'),
    })
    await host.restart()
    expect([await host.efforts(session, hard), await host.efforts(session, hard)]).toEqual([['low'], ['high']])
  })

  it('Hurry takes the rest of a turn to low, past a pin and the work, and changes nothing else', async () => {
    await host.post('settings', { escalateAfter: 1, floor: 'high' })
    const session = await host.newSession()
    await host.post('mode', { session, pick: 'max' })
    const hurry = async () => {
      expect((await host.view(session)).running).toMatchObject({ canHurry: true, sent: { effort: 'max' } })
      await host.post('mode', { session, hurry: true })
      expect((await host.view(session)).running).toMatchObject({ canHurry: false, next: { effort: 'low' } })
    }
    expect(await host.midTurn(session, hard, hurry, [bash('true'), bash('npm test; exit 1')])).toEqual([
      'max',
      'low',
      'low',
    ])
    expect((await host.say(session, '/effort why')).text).toMatch(
      /^Went max → low at step 2: you asked it to hurry\.\n/,
    )
    expect(await host.efforts(session, easy)).toEqual(['max'])
  })

  it('gives a one-off to the next message that is sent, and previews what follows the queue', async () => {
    const session = await host.newSession()
    const efforts = await host.midTurn(
      session,
      easy,
      async () => {
        await host.prompt(session, 'thanks')
        await host.post('mode', { session, pick: 'high', once: true })
        await host.prompt(session, 'what time is it?')
        await host.prompt(session, hard)
        expect(await host.post('preview', { session, text: 'continue' })).toMatchObject({
          effort: 'max',
          source: 'auto',
        })
        await host.prompt(session, 'continue')
      },
      [],
    )
    expect(efforts).toEqual(['low', 'low', 'high', 'max', 'max'])
  })
})

describe('on 0.2', () => {
  const host = sharedHost()

  it.each([
    ['steer', 'hurry up, stop overthinking', ['max', 'low']],
    ['steer', '快点，别想了', ['max', 'low']],
    ['prompt', '快点，别想了', ['max', 'low', 'low']],
  ])('hurries when told to mid-turn: %s "%s"', async (how, text, efforts) => {
    const session = await host.newSession()
    expect(await host.midTurn(session, hard, () => host[how](session, text))).toEqual(efforts)
  })

  it('keeps the one-off of a queued message through an edit, and gives it back when that is removed', async () => {
    const session = await host.newSession()
    const change = (itemId, action) => host.rpc('session.updateQueue', { sessionId: session, itemId, action })
    async function queue(text) {
      await host.prompt(session, text)
      const inserted = () => host.events(session).flatMap(({ data }) => data.inserted ?? [])
      return (await until('the queue', () => inserted().find(({ content }) => content[0].text === text))).id
    }
    const efforts = await host.midTurn(
      session,
      easy,
      async () => {
        const thanks = await queue('thanks')
        await host.post('mode', { session, pick: 'max', once: true })
        await change(thanks, { kind: 'edit', content: [{ type: 'text', text: 'thank you' }] })
        await change(await queue('ls'), { kind: 'remove' })
        expect((await host.view(session)).once).toBe('max')
        await change(await queue('pwd'), { kind: 'edit', content: [{ type: 'text', text: 'git log' }] })
      },
      [],
    )
    expect(efforts).toEqual(['low', 'low', 'max'])
  })

  it('sends the text after a tier at that tier, once, and repeats what it cannot use', async () => {
    const session = await host.newSession()
    const sent = await host.turnOf(session, () => host.say(session, '/effort max  Fix the Login bug，\nplease'))
    expect(sent).toMatchObject([{ effort: 'max', text: 'Fix the Login bug，\nplease' }])
    expect(await host.efforts(session, 'thanks')).toEqual(['low'])
    await host.turnOf(session, async () => {
      expect((await host.say(session, '/effort low [effort=high] git status')).text).toMatch(/It gets high: a marker/)
    })
    expect(await host.say(session, `/effort ${hard}`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining(hard),
    })
  })

  it('says what a pick will really send, and when auto is not in force', async () => {
    const session = await host.newSession()
    await host.selectModel(session, models.lowHigh)
    expect((await host.say(session, '/effort max once')).text).toBe(
      'The next message gets high. On low-high, max means high.',
    )
    await host.selectModel(session, models.noReasoning)
    expect((await host.say(session, '/effort max once')).text).toMatch(/no effect here.*declares no efforts/)
    expect((await host.say(session, '/effort auto')).text).toMatch(/not in force here.*declares no efforts/)
    await host.post('settings', { enabled: false })
    expect((await host.say(session, '/auto-effort auto')).text).toMatch(/not in force here.*switched off/)
  })

  it("moves the model menu's tick back to the user's own effort in manual mode, and takes that for no pick", async () => {
    const session = await host.newSession()
    await host.send(session, hard)
    await host.post('mode', { mode: 'manual' })
    const tick = await until('the tick', () => host.events(session).find(({ type }) => type === 'model/selection'))
    expect(tick.data).toEqual(models.flash)
    expect(await host.state(session)).toMatchObject({
      pick: null,
      session: { next: { source: 'manual', effort: 'high' } },
    })
    await host.selectModel(session, { ...models.flash, reasoningEffort: 'max' })
    expect(await host.efforts(session, easy)).toEqual(['max'])
  })

  it('applies rules by word, project and model, and names them', async () => {
    const rules = [
      { words: ['settlement', '对账'], tier: 'max' },
      { words: ['changelog'], tier: 'low' },
      { project: 'project', model: 'low-high', floor: 'high' },
      { project: 'payments', floor: 'max' },
      { model: 'deepseek-v4-pro', ceiling: 'high' },
    ]
    await host.post('settings', { rules, switching: 'eager' })
    const session = await host.newSession()
    expect(await host.efforts(session, '看一下对账的 changelog')).toEqual(['max'])
    expect((await host.say(session, '/effort why')).text).toMatch(/^Sent max: your rule for “settlement” \/ “对账”/)
    expect(await host.efforts(session, `${ordinary} and update the changelog`)).toEqual(['low'])
    await host.selectModel(session, models.pro)
    expect(await host.efforts(session, 'open the settlement report')).toEqual(['high'])
    await host.selectModel(session, models.lowHigh)
    expect(await host.efforts(session, 'thanks')).toEqual(['high'])
    expect((await host.say(session, '/effort stats 30')).text).toMatch(/30 days/)
  })

  it('previews a draft that only looks like a command, and a marker deep in a long one', async () => {
    const session = await host.newSession()
    const preview = (text) => host.post('preview', { session, text })
    expect([(await preview('/tmp is full')).isCommand, (await preview('/compact')).isCommand]).toEqual([false, true])
    const filler = 'Some words of mine. '.repeat(2500)
    expect(await preview(`${filler}[effort=off] ${filler}`)).toMatchObject({ source: 'once', effort: 'off' })
    expect((await preview('[effort=ultra] hi')).changes).toEqual([{ kind: 'unknown-marker', asked: 'ultra' }])
  })

  it.each([
    ['not UTF-8', Buffer.from([...Buffer.from('{"maxKeywords":"'), 0xb6, 0xd4, 0xd5, 0xcb, ...Buffer.from('"}')])],
    ['nested 30,000 deep', `{"maxKeywords":${'['.repeat(30_000)}${']'.repeat(30_000)}}`],
  ])('refuses a body that is %s', async (_, body) => {
    const reply = await host.fetch('settings', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
    expect([reply.status, (await reply.json()).field]).toEqual([400, 'body'])
  })
})

describe('AUTO_EFFORT', () => {
  const host = sharedHost({ env: { AUTO_EFFORT: ' Max ' } })

  it('wins over the saved mode and ceiling, and yields to markers and picks', async () => {
    await host.post('settings', { ceiling: 'high' })
    await host.post('mode', { mode: 'manual' })
    const session = await host.newSession()
    expect(await host.efforts(session, easy)).toEqual(['max'])
    expect(await host.state(session)).toMatchObject({ env: 'max', last: { source: 'env' } })
    expect(await host.efforts(session, '[effort=low] hi')).toEqual(['low'])
    await host.post('mode', { session, pick: 'high' })
    expect(await host.efforts(session, easy)).toEqual(['high'])
  })

  it('is named on stderr when it means nothing, and the run goes on', async () => {
    const { requests, stderr } = await runHeadless(easy, { env: { AUTO_EFFORT: 'turbo' } })
    expect([effortsOf(requests), stderr]).toEqual([['low'], expect.stringContaining('"turbo" is ignored')])
  })
})
