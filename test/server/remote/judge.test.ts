import { afterEach, expect, it, vi } from 'vitest'
import { createRemoteJudge } from '../../../server/remote/judge.ts'
import { defaults } from '../../../server/settings/defaults.ts'
import { startRemoteJudge } from '../../host/remote-judge.ts'

const servers = []

async function judgeThat(answer) {
  const server = await startRemoteJudge(answer)
  servers.push(server)
  const settings = { ...defaults, judgeUrl: server.url, judgeTimeoutMs: 10_000 }
  const judge = createRemoteJudge(() => settings)
  return { server, settings, ask: (task = 'a task') => judge.ask({ task }, new AbortController().signal) }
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
  [500, '{"tier":"max"}'],
])('takes no tier from HTTP %i with %s', async (status, body) => {
  const { ask } = await judgeThat((_, response) => void response.writeHead(status).end(body))
  expect(await ask()).toEqual({ ok: false, cause: 'bad-reply', detail: `HTTP ${status}: ${body}` })
})

it('follows no redirect', async () => {
  const { server: elsewhere } = await judgeThat(() => ({ tier: 'max' }))
  const { ask } = await judgeThat((_, response) => void response.writeHead(307, { location: elsewhere.url }).end())
  expect(await ask()).toMatchObject({ ok: false, cause: 'bad-reply' })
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
