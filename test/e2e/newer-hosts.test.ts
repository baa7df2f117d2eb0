// What only hosts after 0.2.2 do, on the stand-in.
import { describe, expect, it } from 'vitest'
import { startNewerHost } from '../host/newer/index.ts'
import { sharedHost } from '../host/shared.ts'
import { easy, hard } from '../messages.ts'
import { rowsOf } from './fixtures/helpers.ts'
import { JSON_TYPE, MANUAL, rawHttp, READS, WRITES } from './fixtures/raw-http.ts'

const host = sharedHost(() => startNewerHost({ standIn: ['retry', 'unnamedForks', 'peerGuard', 'modelsUpdated'] }))

it('sets the effort by selecting it, which the host logs', async () => {
  const session = await host.newSession()
  for (const text of [easy, hard]) await host.send(session, text)
  const selections = host.events(session).filter(({ type }) => type === 'model/selection')
  expect(selections.map(({ data }) => data.reasoningEffort)).toEqual(['low', 'max'])
})

describe('Continue after a failed turn', () => {
  async function failThenContinue(session, text) {
    host.model.script(() => ({ status: 400 }))
    const failed = await host.send(session, text, { ends: 'error' })
    host.model.script()
    const continued = await host.turnOf(session, () => host.command(session, '/continue'))
    return [...failed, ...continued].map(({ effort }) => effort)
  }

  it.each([
    ['a marker', `[effort=max] ${easy}`, 'max'],
    ['a hard message', hard, 'max'],
    ['an easy message', easy, 'low'],
  ])('keeps the effort of %s, for that turn only', async (_, text, effort) => {
    const session = await host.newSession()
    expect(await failThenContinue(session, text)).toEqual([effort, effort])
    expect(await host.efforts(session, '谢谢')).toEqual(['low'])
  })

  it('keeps a one-off, and uses it up', async () => {
    const session = await host.newSession()
    await host.post('mode', { session, pick: 'max', once: true })
    expect(await failThenContinue(session, easy)).toEqual(['max', 'max'])
    expect(await host.efforts(session, '谢谢')).toEqual(['low'])
  })
})

describe('a fork that does not name its source', () => {
  it("has that source's pick and history, and not those of an earlier fork", async () => {
    const session = await host.newSession()
    await host.send(session, easy)
    await host.post('mode', { session: await host.fork(session), pick: 'high' })
    await host.post('mode', { session, pick: 'max' })
    const fork = await host.fork(session)
    const { items } = await host.rpc('session.list')
    expect(items.find(({ sessionId }) => sessionId === fork)).not.toHaveProperty('parentSessionId')
    expect(await host.efforts(fork, easy)).toEqual(['max'])
    expect(await rowsOf(host, fork)).toMatchObject([{ effort: 'low' }, { effort: 'max' }])
  })

  it('has the pick of a source that is not open', async () => {
    const session = await host.newSession()
    await host.send(session, easy)
    await host.post('mode', { session, pick: 'max' })
    await host.restart()
    expect(await host.efforts(await host.fork(session), easy)).toEqual(['max'])
  })
})

it('serves the owner, and no other peer that the host has admitted', async () => {
  const { get, post } = rawHttp(host)
  const guest = { ...JSON_TYPE, 'x-stand-in-principal': 'guest' }
  for (const route of READS) expect((await get(route, guest)).status, route).toBe(403)
  for (const route of WRITES) expect((await post(route, MANUAL, guest)).status, route).toBe(403)
  expect(await get('mode')).toMatchObject({ status: 200, body: { mode: 'auto' } })
})

it('stops sending an effort once `llm/models-updated` has announced its end', async () => {
  const session = await host.newSession()
  expect(await host.efforts(session, easy)).toEqual(['low'])
  await host.command(session, '/withdraw low')
  expect(await host.efforts(session, easy)).toEqual(['high'])
  await host.command(session, '/withdraw none')
  expect(await host.efforts(session, easy)).toEqual(['low'])
})
