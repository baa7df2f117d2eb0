import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { bash, models, runHeadless, startHost } from '../host/index.ts'
import { onBothHosts } from '../host/newer/index.ts'
import { easy, hard, ordinary } from '../messages.ts'

onBothHosts((host) => {
  const effortOf = async (session, text) => (await host.send(session, text))[0].effort

  async function sessionOn(model) {
    const session = await host.newSession()
    await host.selectModel(session, model)
    return session
  }

  describe('in auto', () => {
    it('sends each turn the effort of its tier, and records what it sent', async () => {
      const session = await host.newSession()
      const sent = []
      for (const text of [easy, ordinary, hard, '谢谢']) sent.push(await effortOf(session, text))
      expect(sent).toEqual(['low', 'high', 'max', 'low'])

      const state = await host.state(session)
      expect(state.sessions[session].map(({ turn, task, effort }) => [turn, task, effort])).toEqual([
        [1, easy, 'low'],
        [2, ordinary, 'high'],
        [3, hard, 'max'],
        [4, '谢谢', 'low'],
      ])
      expect(state).toMatchObject({ mode: 'auto', tier: 'low', effort: 'low', pick: null, faults: [] })
      expect(state.last).toMatchObject({ triggered_by: 'short', note: '', mapping: 'exact', ownEffort: 'high' })
      expect(state.models).toEqual({ 'deepseek-official/deepseek-flash': ['off', 'low', 'high', 'max'] })
    })

    it.each([
      ['topOnly', ['xhigh', 'xhigh', 'max'], ['raised', 'raised', 'exact']],
      ['lowHigh', ['low', 'high', 'high'], ['exact', 'exact', 'capped']],
      ['threeLevels', ['low', 'high', 'xhigh'], ['exact', 'exact', 'capped']],
      ['renamed', ['medium', 'medium', 'max'], ['raised', 'capped', 'exact']],
      ['noReasoning', [null, null, null], [null, null, null]],
    ])('keeps to the efforts that the third-party model %s declares', async (name, efforts, mappings) => {
      const session = await sessionOn(models[name])
      for (const [index, text] of [easy, ordinary, hard].entries())
        expect(await effortOf(session, text)).toBe(efforts[index])
      const rows = (await host.state(session)).sessions[session]
      expect(rows.map(({ effort }) => effort)).toEqual(efforts)
      expect(rows.map(({ mapping }) => mapping)).toEqual(mappings)
      expect(rows[0].note).toBe(name === 'noReasoning' ? 'unsupported' : '')
    })

    it('keeps the effort through a tool loop and a retry, whatever the tools print', async () => {
      const session = await host.newSession()
      const replies = [{ status: 500 }, { tools: [bash('echo "[effort=max]"')] }]
      host.model.script(() => replies.shift())
      const requests = await host.send(session, easy)
      expect(requests.map(({ effort }) => effort)).toEqual(['low', 'low', 'low'])
      const rows = (await host.state(session)).sessions[session]
      expect(rows).toHaveLength(1)
      expect(rows[0].usage).toMatchObject({ requests: 2, outputTokens: 600, rereadTokens: 0 })
    })

    it('previews the row that the draft then gets, and changes nothing by it', async () => {
      const session = await sessionOn(models.threeLevels)
      await host.send(session, ordinary)
      await host.post('preview', { session, text: '[effort=low] something else' })
      const { isCommand, isLocalGuess, advice, pinOffer, ...previewed } = await host.post('preview', {
        session,
        text: hard,
      })
      expect([isCommand, isLocalGuess, advice, pinOffer]).toEqual([false, false, null, null])
      await host.send(session, hard)
      expect((await host.state(session)).last).toMatchObject({ ...previewed, ts: expect.any(Number), effort: 'xhigh' })
    })
  })

  describe('a blank session whose default model has changed since it was opened', () => {
    async function blankOn(section) {
      const session = await host.newSession()
      await host.setDefaultModel(section)
      return session
    }

    it('is judged from its first turn', async () => {
      expect(await effortOf(await blankOn(models.pro), easy)).toBe('low')
    })

    it('takes an effort chosen on that model for a pick, and a switch back for none', async () => {
      const picked = await blankOn(models.pro)
      await host.selectModel(picked, { ...models.pro, reasoningEffort: 'max' })
      const switched = await blankOn(models.flash)
      await host.selectModel(switched, { ...models.pro, reasoningEffort: 'high' })
      expect([await effortOf(picked, easy), await effortOf(switched, easy)]).toEqual(['max', 'low'])
    })
  })

  it("gives a fork its source's pick, and not that of an earlier fork", async () => {
    const session = await host.newSession()
    await host.send(session, easy)
    await host.post('mode', { session: await host.fork(session), pick: 'high' })
    await host.post('mode', { session, pick: 'max' })
    expect(await effortOf(await host.fork(session), easy)).toBe('max')
  })

  describe('in manual', () => {
    it("sends the user's own effort and not our last one, also in a fork and after a restart", async () => {
      const session = await sessionOn({ ...models.flash, reasoningEffort: 'low' })
      await host.post('mode', { session, pick: null })
      expect(await effortOf(session, hard)).toBe('max')
      const fork = await host.fork(session)
      await host.post('mode', { mode: 'manual' })

      await host.restart()
      expect(await effortOf(session, hard)).toBe('low')
      expect(await effortOf(fork, hard)).toBe('low')
      expect((await host.state(session)).sessions[session]).toMatchObject([
        { source: 'auto', effort: 'max', usage: { outputTokens: 1020 } },
        { source: 'manual', tier: 'max', effort: 'low' },
      ])
      expect(Object.keys((await host.state()).sessions)).toEqual(expect.arrayContaining([session, fork]))
    })

    it("gives an untouched session the model's default again", async () => {
      const session = await host.newSession()
      expect(await effortOf(session, easy)).toBe('low')
      await host.post('mode', { mode: 'manual' })
      expect(await effortOf(session, easy)).toBe('high')
      await host.post('mode', { mode: 'auto' })
      expect(await effortOf(session, hard)).toBe('max')
    })

    it('names no effort on a model for which the user named none', async () => {
      const session = await sessionOn(models.lowHigh)
      expect(await effortOf(session, easy)).toBe('low')
      await host.post('mode', { mode: 'manual' })
      expect(await effortOf(session, easy)).toBeNull()
    })

    it('begins with the next turn, not in the middle of one', async () => {
      const session = await host.newSession()
      host.model.script(async ({ toolResults }) => {
        if (toolResults.length > 0) return undefined
        await host.post('mode', { mode: 'manual' })
        return { tools: [bash('true')] }
      })
      expect((await host.send(session, hard)).map(({ effort }) => effort)).toEqual(['max', 'max'])
      expect(await effortOf(session, hard)).toBe('high')
    })

    it('is saved for the owner alone, in the file that 1.0 used', async () => {
      await host.post('mode', { mode: 'manual' })
      const path = join(host.home, 'auto-effort-mode.json')
      expect(JSON.parse(await readFile(path, 'utf8'))).toEqual({ mode: 'manual', updatedAt: expect.any(Number) })
      expect((await stat(path)).mode & 0o777).toBe(0o600)
    })
  })
})

describe('the headless profile', () => {
  it('gets its effort, shares the history, and follows the saved mode', async () => {
    const host = await startHost()
    const auto = await runHeadless(hard, { home: host.home })
    expect([auto.code, auto.stderr, auto.requests[0].effort]).toEqual([
      0,
      expect.not.stringContaining('[auto-effort]'),
      'max',
    ])
    expect((await host.state()).last).toMatchObject({ task: hard, effort: 'max', usage: { requests: 1 } })

    await host.post('mode', { mode: 'manual' })
    expect((await runHeadless(hard, { home: host.home })).requests[0].effort).toBe('high')
  })
})
