import { describe, expect, it } from 'vitest'
import { bash, calling, models, timingOut, until } from '../host/index.ts'
import { midTurnOn } from '../host/mid-turn.ts'
import { onBothHosts } from '../host/newer/index.ts'
import { easy, hard, ordinary } from '../messages.ts'

onBothHosts((host) => {
  const command = async (session, line) => (await host.command(session, line)).result
  const midTurn = midTurnOn(host)

  describe('a marker', () => {
    it.each([
      ['[effort=max] git status', 'max'],
      ['git status 【ＥＦＦＯＲＴ： High】', 'high'],
      [`{ Effort : low }${hard}`, 'low'],
      ['git status effort=off', 'off'],
      ['[effort=medium] git status', 'high'],
    ])('in "%s" sends %s, stays in the message, and lasts one turn', async (text, effort) => {
      const session = await host.newSession()
      expect(await host.send(session, text)).toMatchObject([{ effort, text }])
      expect(await host.lastRow(session)).toMatchObject({ source: 'once', effort })
      expect(await host.efforts(session, '谢谢')).toEqual(['low'])
    })

    it('works in manual mode, and gets the nearest level of the model', async () => {
      const session = await host.newSession()
      await host.selectModel(session, models.threeLevels)
      await host.post('mode', { mode: 'manual' })
      expect(await host.efforts(session, '[effort=max] hi')).toEqual(['xhigh'])
      expect((await host.lastRow(session)).changes).toEqual([
        { kind: 'marker', asked: 'max' },
        { kind: 'capped', asked: 'max', effort: 'xhigh' },
      ])
      expect(await host.efforts(session, 'hi')).toEqual([null])
    })
  })

  describe('/effort', () => {
    it('pins a tier for this session alone, across a restart, until auto', async () => {
      const [session, other] = [await host.newSession(), await host.newSession()]
      await host.send(session, 'hi')
      expect(await command(session, '/effort MAX')).toMatchObject({
        kind: 'success',
        text: expect.stringMatching(/Pinned max/),
      })
      expect(await host.efforts(other, easy)).toEqual(['low'])
      await host.restart()
      expect(await host.efforts(session, easy)).toEqual(['max'])
      expect((await command(session, '/effort')).text).toMatch(/pinned at max.*Last sent: max on deepseek-flash/)
      await command(session, '/effort auto')
      expect(await host.efforts(session, '谢谢')).toEqual(['low'])
    })

    it.each(['/effort max once', '/effort  once　ｍａｘ'])('"%s" lasts one message', async (line) => {
      const session = await host.newSession()
      await command(session, line)
      expect(await host.efforts(session, easy)).toEqual(['max'])
      expect(await host.efforts(session, '谢谢')).toEqual(['low'])
    })

    it('switches the mode, and says why a turn got its effort', async () => {
      const session = await host.newSession()
      expect((await command(session, '/effort why')).text).toMatch(/No turn/)
      await command(session, '/effort manual')
      expect(await host.efforts(session, hard)).toEqual(['high'])
      const { text } = await command(session, '/effort why')
      expect(text).toMatch(/^Sent high: manual mode.*\n[^]*as hard as you can/)
      expect(text).not.toMatch(/reason\.|\{\{/)
    })

    it("answers in the user's language, and lists the good arguments after a bad one", async () => {
      const session = await host.newSession()
      const bad = { kind: 'error', text: expect.stringMatching(/low, high or max.*auto, manual.*why[^]*turbo/) }
      expect(await command(session, '/effort turbo')).toMatchObject(bad)
      await host.rpc('settings.update', { ns: 'locale', patch: { preference: 'zh' } })
      expect((await command(session, '/effort')).text).toMatch(/思考强度/)
      await host.post('settings', { language: 'en' })
      expect((await command(session, '/effort')).text).toMatch(/Reasoning effort/)
      await host.rpc('settings.update', { ns: 'locale', patch: { preference: 'en' } })
    })

    it('applies from the next request when given mid-reply', async () => {
      const session = await host.newSession()
      expect(await midTurn(session, easy, () => command(session, '/effort max'))).toEqual(['low', 'max'])
      expect(await host.lastRow(session)).toMatchObject({ tier: 'low', source: 'pick', effort: 'max' })
    })
  })

  describe("the host's model menu", () => {
    it('pauses auto in that session when an effort is picked, until one click resumes it', async () => {
      const [session, other] = [await host.newSession(), await host.newSession()]
      expect(await host.efforts(session, easy)).toEqual(['low'])
      await host.selectModel(session, { ...models.flash, reasoningEffort: 'high' })
      expect(await host.state(session)).toMatchObject({ mode: 'auto', pick: 'own', session: { source: 'menu' } })
      expect(await host.efforts(session, hard)).toEqual(['high'])
      expect(await host.efforts(other, hard)).toEqual(['max'])
      await host.post('mode', { mode: 'auto', session, pick: null })
      expect(await host.efforts(session, hard)).toEqual(['max'])
    })

    it('counts a pick before the first message, and lets a later /effort win', async () => {
      const session = await host.newSession()
      await host.selectModel(session, { ...models.flash, reasoningEffort: 'max' })
      expect(await host.efforts(session, easy)).toEqual(['max'])
      await command(session, '/effort low')
      expect(await host.efforts(session, hard)).toEqual(['low'])
    })

    it('does not pause on a model switch, even in the middle of a turn', async () => {
      const session = await host.newSession()
      await host.send(session, ordinary)
      await host.selectModel(session, { ...models.pro, reasoningEffort: 'high' })
      expect(await midTurn(session, hard, () => host.selectModel(session, models.threeLevels))).toEqual([
        'max',
        'xhigh',
      ])
      expect((await host.state(session)).pick).toBeNull()
    })
  })

  describe('leaving the effort to the user', () => {
    it.each([
      [{ enabled: false }, 'disabled'],
      [{ providers: 'scripted' }, 'other-provider'],
    ])("with %j sends the user's own effort, markers or not", async (settings, kind) => {
      const session = await host.newSession()
      await host.send(session, easy)
      await host.post('settings', settings)
      expect(await host.efforts(session, '[effort=max] hi')).toEqual(['high'])
      expect(await host.lastRow(session)).toMatchObject({ source: 'off', changes: [{ kind }] })
    })

    it("respectExplicit yields to a saved default that is not the model's own", async () => {
      const saveDefault = (reasoningEffort) => host.setDefaultModel({ ...models.flash, reasoningEffort })
      await host.post('settings', { respectExplicit: true })
      await saveDefault('high')
      expect(await host.efforts(await host.newSession(), easy)).toEqual(['low'])
      await saveDefault('max')
      const session = await host.newSession()
      expect(await host.efforts(session, easy)).toEqual(['max'])
      expect((await host.lastRow(session)).note).toBe('explicit')
    })

    it('is not what `global: false` means in the bundled row', async () => {
      await host.post('settings', { global: false })
      const session = await host.newSession()
      expect(await host.efforts(session, hard)).toEqual(['max'])
      expect((await host.state(session)).sessions[session]).toHaveLength(1)
    })
  })

  describe('a message sent mid-turn', () => {
    it('may raise the rest of the turn', async () => {
      const session = await host.newSession()
      expect(await midTurn(session, easy, () => host.steer(session, hard))).toEqual(['low', 'max'])
      expect((await host.state(session)).sessions[session]).toMatchObject([
        { task: easy, tier: 'low', changes: [{ kind: 'steering', from: 'low', to: 'max' }] },
      ])
    })

    it('does not lower it', async () => {
      const session = await host.newSession()
      expect(await midTurn(session, hard, () => host.steer(session, 'thanks'))).toEqual(['max', 'max'])
    })

    it('turns thinking neither off nor on', async () => {
      const session = await host.newSession()
      expect(await midTurn(session, easy, () => host.steer(session, '[effort=off] go on'))).toEqual(['low', 'low'])
      await host.post('settings', { allowOff: true })
      expect(await midTurn(session, 'thanks', () => host.steer(session, hard))).toEqual(['off', 'off'])
      expect((await host.lastRow(session)).changes).toContainEqual({ kind: 'thinking-kept', effort: 'off' })
    })
  })

  describe('tool failures', () => {
    async function effortsOf(tools, agentPreset?) {
      const session = await host.newSession({ agentPreset })
      host.model.script(calling(...tools))
      return { session, efforts: await host.efforts(session, easy) }
    }

    it('raise the rest of the turn after three in a row: an exit code, a time-out, an error', async () => {
      const unreadEdit = { name: 'edit', args: { file_path: 'no-such-file', old_string: 'a', new_string: 'b' } }
      const calls = [bash('exit 2'), timingOut, unreadEdit, bash('true')]
      const { session, efforts } = await effortsOf(calls)
      expect(efforts).toEqual(['low', 'low', 'low', 'high', 'high'])
      expect((await host.lastRow(session)).changes).toMatchObject([
        { kind: 'escalation', from: 'low', to: 'high', failures: 3 },
      ])
      host.model.script()
      expect(await host.efforts(session, '谢谢')).toEqual(['low'])
    })

    it('of different commands do not count across a success', async () => {
      const calls = [bash('exit 1'), bash('./absent'), bash('true'), bash('false')]
      expect((await effortsOf(calls)).efforts).toEqual(Array(5).fill('low'))
    })

    it('do not include a search that found nothing', async () => {
      await host.post('settings', { escalateAfter: 1, escalateTo: 'max', escalateOnGrowth: false })
      const searches = [bash('grep -r nothing .'), bash('ls | grep nothing'), { name: 'grep', args: { pattern: 'x' } }]
      expect((await effortsOf([...searches, bash('exit 1')])).efforts).toEqual(['low', 'low', 'low', 'low', 'max'])
    })

    it('are read from the text in the minimal preset', async () => {
      await host.post('settings', { escalateAfter: 1 })
      expect((await effortsOf([bash('true'), bash('false')], 'minimal')).efforts).toEqual(['low', 'low', 'high'])
    })

    it('do not include a call that the user refused', async () => {
      await host.post('settings', { escalateAfter: 1 })
      const session = await host.newSession()
      host.model.script(calling(bash('true', { sandbox_permissions: 'danger-full-access', justification: 'A test.' })))
      const [efforts] = await Promise.all([host.efforts(session, easy), host.answerPermission(session, 'rejected')])
      expect(host.events(session).find(({ type }) => type === 'approval/decided').data.outcome).toBe('rejected')
      expect(efforts).toEqual(['low', 'low'])
    })

    it('raise nothing when escalateOnError is off', async () => {
      await host.post('settings', { escalateOnError: false, escalateAfter: 1 })
      expect((await effortsOf([bash('exit 1')])).efforts).toEqual(['low', 'low'])
    })
  })

  describe('unattended work', () => {
    it('is at least high in plan mode', async () => {
      const session = await host.newSession()
      await host.send(session, 'hi')
      await command(session, '/plan')
      expect(await host.efforts(session, easy)).toEqual(['high'])
      expect(await host.lastRow(session)).toMatchObject({ task: easy, changes: [{ kind: 'plan' }] })
      await command(session, '/plan off')
      expect(await host.efforts(session, '谢谢')).toEqual(['low'])
    })

    it.each([
      [easy, 'high'],
      [ordinary, 'high'],
      [hard, 'max'],
    ])('on the goal "%s" runs every round on %s', async (objective, effort) => {
      const session = await host.newSession()
      await host.send(session, 'hi')
      await host.rpc('goals/create', { agentId: session, request: { objective, maxGoalRounds: 2 } })
      const sent = () => host.model.turns().filter((request) => request.session === session)
      await until('two rounds', () => sent().length >= 3)
      await host.idle(session)
      expect(sent().map((request) => request.effort)).toEqual(['low', effort, effort])
      expect((await host.lastRow(session)).task).toBe(objective)
    })
  })

  describe('the peak-hour cap', () => {
    it("holds at peak hours only, on DeepSeek's own routes only, and not against a marker", async () => {
      await host.post('settings', { costAware: true, periodOverride: 'peak' })
      const session = await host.newSession()
      expect(await host.efforts(session, hard)).toEqual(['high'])
      expect(await host.state(session)).toMatchObject({
        last: { period: 'peak', changes: [{ kind: 'peak', from: 'max', to: 'high' }] },
        session: { period: { name: 'peak', until: null, cap: 'high' } },
      })
      expect(await host.efforts(session, '[effort=max] again')).toEqual(['max'])
      await host.post('settings', { periodOverride: 'offpeak' })
      expect(await host.efforts(session, hard)).toEqual(['max'])
      await host.post('settings', { periodOverride: 'peak' })
      await host.selectModel(session, models.topOnly)
      expect(await host.efforts(session, hard)).toEqual(['max'])
    })
  })

  describe('notify', () => {
    const notices = ({ pieces }) => pieces.filter(({ text }) => text.startsWith('Reasoning effort is now'))

    it('tells the model of each change in one notice, at no extra request, and the session still opens', async () => {
      await host.post('settings', { notify: true, language: 'en' })
      const session = await host.newSession()
      const requests = []
      for (const text of [easy, 'thanks', hard]) requests.push(...(await host.send(session, text)))
      expect(requests.map((request) => notices(request).length)).toEqual([0, 0, 1])
      expect(notices(requests[2])[0].text).toMatch(
        /now max \(was low\): .+ DeepSeek is in .*hours for another \d+ minutes/,
      )

      await host.restart()
      const [request] = await host.send(session, hard)
      expect(notices(request)).toHaveLength(1)
    })

    it('tells it of a rise in the middle of a turn', async () => {
      await host.post('settings', { notify: true, language: 'en', escalateAfter: 1 })
      const replies = [{ tools: [bash('exit 3')] }, { tools: [bash('true')] }]
      host.model.script(() => replies.shift())
      const requests = await host.send(await host.newSession(), easy)
      expect(requests.map((request) => [request.effort, notices(request).length])).toEqual([
        ['low', 0],
        ['high', 1],
        ['high', 1],
      ])
    })
  })
})
