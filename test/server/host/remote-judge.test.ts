import { afterEach, expect, it, vi } from 'vitest'
import { createBreakers } from '../../../server/host/advice/breaker.ts'
import { askRemote } from '../../../server/host/advice/remote.ts'
import { startRemoteJudge } from '../../host/remote-judge.ts'

const servers = []

async function judgeThat(answer) {
  const server = await startRemoteJudge(answer)
  servers.push(server)
  const settings = { judgeUrl: server.url, judgeTimeoutMs: 10_000 }
  const breakers = createBreakers(() => settings.judgeTimeoutMs)
  const ask = (task = 'a task', stop = new AbortController().signal) =>
    breakers.ask(settings.judgeUrl, askRemote(settings.judgeUrl, { task }), stop)
  return { server, settings, ask, pausedUntil: () => breakers.pausedUntil(settings.judgeUrl) }
}

const failThrice = async ({ ask }) => [await ask(), await ask(), await ask()]

afterEach(async () => {
  vi.useRealTimers()
  await Promise.all(servers.splice(0).map((server) => server.stop()))
})

it('sends the text as it is, and takes a tier in any letter case', async () => {
  const { ask, server } = await judgeThat(() => ({ tier: 'MAX' }))
  expect(await ask('"彻底"\n🙂')).toMatchObject({ ok: true, tier: 'max' })
  expect(server.calls[0].question).toEqual({ task: '"彻底"\n🙂' })
})

it.each([
  [200, '{"error":"not ready"}'],
  [200, '{"protocol":"base","difficulty":2}'],
  [200, '{"tier":"medium"}'],
  [200, 'null'],
  [200, '<html>'],
])('takes no tier from HTTP %i with %s', async (status, body) => {
  const { ask } = await judgeThat((_, response) => void response.writeHead(status).end(body))
  expect(await ask()).toEqual({ ok: false, cause: 'bad-reply', detail: `HTTP ${status}: ${body}` })
})

it('follows no redirect', async () => {
  const { server: elsewhere } = await judgeThat(() => ({ tier: 'max' }))
  const { ask } = await judgeThat((_, response) => void response.writeHead(307, { location: elsewhere.url }).end())
  expect(await ask()).toMatchObject({ ok: false, cause: 'status', status: 307 })
  expect(elsewhere.calls).toEqual([])
})

it('tells a dropped connection from a reply that never ends', async () => {
  const dropping = await judgeThat((_, response) => void response.destroy())
  expect(await dropping.ask()).toMatchObject({ ok: false, cause: 'unreachable' })
  const stalling = await judgeThat((_, response) => void response.write('{"tier":'))
  stalling.settings.judgeTimeoutMs = 100
  expect(await stalling.ask()).toEqual({ ok: false, cause: 'timeout', detail: 'no reply in 100 ms' })
})

it('pauses for 60 s after three failures in a row, and then tries again', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const judge = await judgeThat(({ task }) => (task === 'good' ? { tier: 'low' } : {}))
  for (const task of ['bad', 'bad', 'good']) await judge.ask(task)
  expect((await failThrice(judge)).map(({ cause }) => cause)).toEqual(['bad-reply', 'bad-reply', 'bad-reply'])
  expect(judge.pausedUntil()).toBe(Date.now() / 1000 + 60)
  vi.advanceTimersByTime(59_999)
  expect(await judge.ask('good')).toMatchObject({ cause: 'paused' })
  expect(judge.server.calls).toHaveLength(6)
  vi.advanceTimersByTime(1)
  expect(await judge.ask('good')).toMatchObject({ ok: true })
})

it('ends the pause when the address changes', async () => {
  const judge = await judgeThat(() => ({}))
  await failThrice(judge)
  judge.settings.judgeUrl = (await judgeThat(() => ({ tier: 'high' }))).server.url
  expect(await judge.ask()).toMatchObject({ ok: true, tier: 'high' })
})

it.each([401, 500])('names the status %i, whatever the body says', async (status) => {
  const { ask } = await judgeThat((_, response) => void response.writeHead(status).end('{"tier":"max"}'))
  expect(await ask()).toMatchObject({ ok: false, cause: 'status', status })
})

it("lets Stop through while another session's probe hangs after a pause", async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const judge = await judgeThat(({ task }) => (task === 'probe' ? undefined : {}))
  await failThrice(judge)
  vi.advanceTimersByTime(60_000)
  const stop = new AbortController()
  const probe = judge.ask('probe').then(() => 'the probe ended')
  const stopped = judge.ask('behind it', stop.signal).catch(() => 'stopped')
  stop.abort()
  expect(await Promise.race([probe, stopped])).toBe('stopped')
})
