// The core on the oldest host, and all that the plugin does differently there.
import { describe, expect, it } from 'vitest'
import { calling, models, openPage, runHeadless, selectors, startHost, timingOut } from '../host/index.ts'
import { sharedHost } from '../host/shared.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { addRival } from './fixtures/rival.ts'
import { JSON_TYPE, MANUAL, rawHttp, READS, WRITES } from './fixtures/raw-http.ts'

const version = 'rc.8'
const args = ['--trusted-host', 'any-port.test', '--trusted-host', 'one-port.test:8443']
const host = sharedHost(() => startHost({ version, args }))
const { get, post } = rawHttp(host)
const modeNow = async () => (await host.get('mode')).mode

it('sends each turn the effort of its tier, and books its reasoning tokens', async () => {
  const session = await host.newSession()
  const requests = []
  for (const text of ['你好', ordinary, hard]) requests.push(...(await host.send(session, text)))
  expect(requests.map(({ body }) => body.reasoning_effort)).toEqual(['low', 'high', 'max'])
  expect(await host.state(session)).toMatchObject({
    hostSettings: 'settings.yaml',
    last: { ...host.models.flash, usage: { reasoningTokens: requests[2].usage.reasoning } },
  })
})

it('holds a long conversation, and compacts it at the warm effort with room to think', async () => {
  const session = await host.newSession()
  await host.send(session, `${hard} (context 200k)`)
  expect(await host.efforts(session, 'thanks')).toEqual(['max'])
  expect((await host.command(session, '/compact')).result.kind).toBe('success')
  const [compaction] = host.model.compactions()
  expect(compaction.effort).toBe('max')
  expect(compaction.maxTokens).toBeGreaterThan(8192)
})

it.each(['', ' \n\u3000'])('sends the blank message %j, which only this host takes, at high', async (text) => {
  const session = await host.newSession()
  await host.send(session, easy)
  expect(await host.efforts(session, text)).toEqual(['high'])
  expect(await host.state(session)).toMatchObject({ last: { turn: 2, task: '', source: 'auto' }, faults: [] })
})

it('raises a turn whose command timed out', async () => {
  await host.post('settings', { escalateAfter: 1 })
  host.model.script(calling(timingOut))
  expect(await host.efforts(await host.newSession(), easy)).toEqual(['low', 'high'])
})

it("answers /effort in the host's language", async () => {
  const session = await host.newSession()
  await host.rpc('settings.update', { ns: 'locale', patch: { preference: 'zh' } })
  expect((await host.command(session, '/effort')).result.text).toMatch(/思考强度/)
  await host.rpc('settings.update', { ns: 'locale', patch: { preference: 'en' } })
})

it("gives the user's own effort back in manual, also in a fork and after a restart", async () => {
  const session = await host.newSession()
  expect(await host.efforts(session, hard)).toEqual(['max'])
  const fork = await host.fork(session)
  await host.post('mode', { mode: 'manual' })
  await host.restart()
  expect([await host.efforts(session, hard), await host.efforts(fork, hard)]).toEqual([['high'], ['high']])
})

describe('the model menu, which logs no pick on this host', () => {
  it('pauses auto in that session, even when the pick is the effort last sent', async () => {
    const [session, other] = [await host.newSession(), await host.newSession()]
    expect(await host.efforts(session, easy)).toEqual(['low'])
    await host.selectModel(session, { ...host.models.flash, reasoningEffort: 'low' })
    expect(await host.state(session)).toMatchObject({ pick: 'own', session: { source: 'menu' } })
    expect([await host.efforts(session, hard), await host.efforts(other, hard)]).toEqual([['low'], ['max']])
  })

  it('counts a pick before the first message', async () => {
    const session = await host.newSession()
    await host.selectModel(session, { ...host.models.flash, reasoningEffort: 'max' })
    expect(await host.efforts(session, easy)).toEqual(['max'])
  })

  it('does not pause on a model switch, nor on a pick that the host refuses', async () => {
    const session = await host.newSession()
    await host.send(session, ordinary)
    await host.selectModel(session, models.threeLevels)
    await expect(host.selectModel(session, { ...models.threeLevels, reasoningEffort: 'max' })).rejects.toThrow(
      'refused',
    )
    expect(await host.efforts(session, hard)).toEqual(['xhigh'])
  })
})

it("judges the host's own children, and starts ours with the level that the parent named", async () => {
  const session = await host.newSession()
  await host.post('settings', { subagentTools: [{ provider: 'spawn', toolName: 'subagent_task' }] })
  const delegate = calling(
    { name: 'subagent', args: { description: 'A task', prompt: hard, run_in_background: false } },
    { name: 'subagent_task', args: { description: 'A task', prompt: 'child', reasoning_effort: 'low' } },
  )
  host.model.script((request) => (request.session === session ? delegate(request) : undefined))
  await host.send(session, ordinary)
  expect((await host.lastRow(session)).children).toMatchObject([
    { task: hard, effort: 'max' },
    { task: 'child', effort: 'low' },
  ])
  expect(host.model.turns().find(({ text }) => text === 'child').effort).toBe('low')
})

describe('our own guard, since this host has no login', () => {
  it.each(['localhost', 'LOCALHOST:1', '127.0.0.1:80', '[::1]:3080', 'any-port.test:9', 'One-Port.test:8443'])(
    'admits the Host %s',
    async (name) => {
      expect((await get('state', { host: name })).status).toBe(200)
      const reply = await post('mode', MANUAL, { ...JSON_TYPE, host: name, origin: `http://${name}` })
      expect([reply.status, reply.body]).toEqual([200, { mode: 'manual' }])
    },
  )

  it.each([
    'other.test',
    'localhost.other.test',
    '127.0.0.1.other.test',
    'other.test@localhost',
    'localhost#other.test',
    'one-port.test',
    'one-port.test:8444',
    'sub.any-port.test',
    '[::1',
  ])('refuses the Host %s on every route', async (name) => {
    const headers = { ...JSON_TYPE, host: name, 'x-forwarded-host': 'localhost', origin: `http://${name}` }
    for (const route of READS) expect((await get(route, headers)).status, route).toBe(403)
    for (const route of WRITES) expect((await post(route, MANUAL, headers)).status, route).toBe(403)
    expect(await modeNow()).toBe('auto')
  })

  it('refuses a write from another origin, and what a browser marks as cross-site', async () => {
    const origin = 'http://other.test'
    for (const route of WRITES) expect((await post(route, MANUAL, { ...JSON_TYPE, origin })).status, route).toBe(403)
    expect((await get('state', { 'sec-fetch-site': 'cross-site' })).status).toBe(403)
    expect(await modeNow()).toBe('auto')
  })
})

it('shows the effort in the browser, and has its page in Settings', async () => {
  const { page, send, openSettings, errors, close } = await openPage(host)
  expect(await send(hard)).toMatchObject([{ effort: 'max' }])
  await expect.poll(() => page.locator(selectors.capsuleSlot).textContent()).toMatch(/max/i)
  const settings = await openSettings()
  await settings.getByRole('button', { name: 'Auto Effort' }).click()
  await settings.getByText('Best answers').waitFor()
  expect(errors).toEqual([])
  await close()
})

it('routes a headless run', async () => {
  const { code, stderr, requests } = await runHeadless(hard, { version })
  expect([code, stderr, requests[0].effort]).toEqual([0, '', 'max'])
})

it('does not start beside another package with our row id, until that is removed', async () => {
  await addRival(host)
  await expect(host.restart()).rejects.toThrow('duplicate loader entry id: auto-effort')
  await host.plugin('remove', 'rival-effort')
  await host.restart()
  expect(await host.efforts(await host.newSession(), easy)).toEqual(['low'])
})
