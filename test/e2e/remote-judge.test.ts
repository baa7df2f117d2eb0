import { expect, it } from 'vitest'
import { bash, until } from '../host/index.ts'
import { onBothHosts } from '../host/newer/index.ts'
import { startRemoteJudge } from '../host/remote-judge.ts'
import { easy, hard, ordinary } from '../messages.ts'

onBothHosts((host) => {
  async function useJudge(answer, judgeTimeoutMs = 10_000) {
    const judge = await startRemoteJudge(answer)
    await host.post('settings', { judgeUrl: judge.url, judgeTimeoutMs })
    return judge
  }

  /** A two-step turn whose first reply waits until the row shows `change`, since 0.2.2 does not wait for the judge. */
  async function twoSteps(session, text, hasAnswered) {
    host.model.script(async ({ toolResults }) => {
      if (toolResults.length > 0) return undefined
      await until('the remote judge', hasAnswered, 20_000)
      // Two round trips to the host, which has by then read the judge's reply.
      await host.state(session).then(() => host.state(session))
      return { tools: [bash('true')] }
    })
    return host.efforts(session, text)
  }

  it("sends Laya's question and takes its tier; 0.2.2 takes it from the second step, and only to go up", async () => {
    const judge = await useJudge(({ task }) => ({ tier: task === easy ? 'max' : 'low', protocol: 'finetuned' }))
    const session = await host.newSession()
    expect(await twoSteps(session, easy, () => judge.calls.length === 1)).toEqual(
      host.isNewer ? ['low', 'max'] : ['max', 'max'],
    )
    expect(await host.lastRow(session)).toMatchObject(
      host.isNewer ? { changes: [{ kind: 'remote', to: 'max' }] } : { triggered_by: 'remote', tier: 'max' },
    )
    expect(await twoSteps(session, ordinary, () => judge.calls.length === 2)).toEqual(
      host.isNewer ? ['high', 'high'] : ['low', 'low'],
    )
    expect(judge.calls.map(({ question }) => question)).toEqual([
      { task: easy, session_id: session },
      { task: ordinary, session_id: session, prev_tier: 'max', prev_task: easy },
    ])
    expect(judge.calls[0].headers['content-length']).toMatch(/^\d+$/)
  })

  it('falls back in plain sight, pauses after three failures, and resumes after a good test', async () => {
    let reply: object = { error: 'not ready', protocol: 'finetuned' }
    const judge = await useJudge(() => reply)
    const session = await host.newSession()
    const causes = []
    for (const calls of [1, 2, 3, 3]) {
      const task = `Add a test for coupon ${causes.length}`
      const { effort } = await host.post('preview', { session, text: task })
      expect(await twoSteps(session, task, () => judge.calls.length === calls)).toEqual([effort, effort])
      causes.push((await host.lastRow(session)).changes[0].cause)
    }
    expect(causes).toEqual(['bad-reply', 'bad-reply', 'bad-reply', 'paused'])

    expect(await host.post('judge/test')).toMatchObject({ ok: false, detail: expect.stringContaining('not ready') })
    reply = { tier: 'max' }
    expect(await host.post('judge/test')).toMatchObject({ ok: true, tier: 'max' })
    expect((await twoSteps(session, 'thanks', () => judge.calls.length === 6)).at(-1)).toBe('max')
  })

  it('gives up on a judge that hangs', async () => {
    const judge = await useJudge(() => undefined, 1000)
    const session = await host.newSession()
    expect(await twoSteps(session, ordinary, () => judge.calls[0]?.hungUp)).toEqual(['high', 'high'])
    expect((await host.lastRow(session)).changes).toEqual([{ kind: 'remote-failed', cause: 'timeout' }])
  })

  it('is cancelled by Stop, which is no failure of the judge, and keeps the message', async () => {
    const judge = await useJudge(({ task }) => (task.startsWith('stopped') ? undefined : { tier: 'max' }))
    const session = await host.newSession()
    for (const number of [0, 1, 2]) {
      const held = host.isNewer && host.model.hold()
      await host.prompt(session, `stopped ${number}`)
      await until('the question', () => judge.calls[number])
      if (held) await held.arrived()
      await host.cancel(session)
      await until('the hang-up', () => judge.calls[number].hungUp)
      await host.idle(session)
    }
    expect((await twoSteps(session, 'thanks', () => judge.calls.length === 4)).at(-1)).toBe('max')
    const logged = host.events(session).filter(({ type }) => type === 'user/message')
    expect(JSON.stringify(logged)).toContain('stopped 2')
  })

  it('puts a notice off until its verdict has reached a request', async () => {
    const judge = await useJudge(({ task }) => ({ tier: task === easy ? 'low' : 'max' }))
    await host.post('settings', { notify: true, language: 'en' })
    const session = await host.newSession()
    await host.send(session, easy)
    const replies = [{ tools: [bash('true')] }]
    host.model.script(async () => {
      await until('the remote judge', () => judge.calls.some(({ question }) => question.task === 'thanks'))
      await host.state(session).then(() => host.state(session))
      return replies.shift()
    })
    const requests = await host.send(session, 'thanks')
    const notices = requests.map(({ body }) => JSON.stringify(body.messages).match(/effort is now \w+ \(was \w+\)/g))
    expect(notices).toEqual([null, ['effort is now max (was low)']])
  })

  it('never sees a draft, nor a message that a marker, a wish, a keyword, a pick or the mode has settled', async () => {
    const judge = await useJudge(() => ({ tier: 'max' }))
    const session = await host.newSession()
    await host.post('preview', { session, text: 'a secret draft' })
    await host.post('settings', { maxKeywords: ['ledger'] })
    await host.send(session, 'the secret ledger')
    await host.send(session, `${hard}, in secret`)
    await host.send(session, '[effort=low] a secret')
    await host.post('mode', { session, pick: 'low' })
    await host.send(session, 'another secret')
    await host.post('mode', { mode: 'manual', session, pick: null })
    await host.send(session, 'a third secret')
    await host.post('mode', { mode: 'auto' })
    await twoSteps(session, easy, () => judge.calls.length > 0)
    expect(judge.calls).toHaveLength(1)
    expect(JSON.stringify(judge.calls)).not.toContain('secret')
  })
})
