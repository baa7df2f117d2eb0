import { once } from 'node:events'
import { readdir, stat } from 'node:fs/promises'
import type { ClientRequest } from 'node:http'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import en from '../../locale/en.json' with { type: 'json' }
import zh from '../../locale/zh.json' with { type: 'json' }
import { models, startHost } from '../host/index.ts'
import { sharedHost } from '../host/shared.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { attempt, effortsOf, faultsOf, filesOf, rowsOf } from './fixtures/helpers.ts'
import { JSON_TYPE, MANUAL, rawHttp, READS, replyTo, WRITES } from './fixtures/raw-http.ts'

const host = sharedHost(startHost)
const { open, get, post } = rawHttp(host)
const modeNow = async () => (await host.get('mode')).mode
const written = (sent: ClientRequest, part: string | Buffer) => new Promise((resolve) => sent.write(part, resolve))

describe('the guard', () => {
  it.each(['', 'dsh-auth-forged=v1.e30.e30'])('refuses every route with the cookie "%s"', async (cookie) => {
    for (const route of READS) expect((await get(route, { cookie })).status, route).toBe(401)
    for (const route of WRITES) expect((await post(route, MANUAL, { ...JSON_TYPE, cookie })).status, route).toBe(401)
    expect(await modeNow()).toBe('auto')
  })

  it('refuses a Host that DSH does not trust, on every route', async () => {
    const headers = { ...JSON_TYPE, host: 'other.test' }
    for (const route of READS) expect((await get(route, headers)).status, route).toBe(403)
    for (const route of WRITES) expect((await post(route, MANUAL, headers)).status, route).toBe(403)
    expect(await modeNow()).toBe('auto')
  })

  it.each(['http://other.test', 'http://127.0.0.1:1', 'http://any-port.test', 'null', ''])(
    'refuses a write from the Origin "%s"',
    async (origin) => {
      for (const route of WRITES) expect((await post(route, MANUAL, { ...JSON_TYPE, origin })).status, route).toBe(403)
      expect(await modeNow()).toBe('auto')
    },
  )

  it('refuses what a browser marks as cross-site, and lets no other site read a reply', async () => {
    expect((await get('state', { 'sec-fetch-site': 'cross-site' })).status).toBe(403)
    const origin = 'http://other.test'
    const preflight = replyTo(open('OPTIONS', 'mode', { origin, 'access-control-request-method': 'POST' }).end())
    for (const { headers } of [await get('state', { origin }), await preflight])
      expect(headers).not.toHaveProperty('access-control-allow-origin')
  })
})

describe('a body', () => {
  it.each([undefined, 'text/plain', 'text/plain; x=application/json', 'application/jsonp', 'multipart/form-data'])(
    'of the type %s is refused',
    async (type) => {
      const headers = type ? { 'content-type': type } : {}
      for (const route of WRITES) expect((await post(route, MANUAL, headers)).status, route).toBe(415)
      expect(await modeNow()).toBe('auto')
    },
  )

  it('may have a charset, a BOM, CRLF and any letter case', async () => {
    const headers = { 'content-type': 'Application/JSON; charset=UTF-8' }
    expect((await post('mode', '\uFEFF{\r\n"mode": " Manual "\r\n}\r\n', headers)).body).toEqual({ mode: 'manual' })
  })

  it.each([
    ['mode', 4, MANUAL],
    ['preview', 2048, '{"text":"hi"}'],
    ['settings', 64, '{}'],
  ])('on %s may have %i KB and no byte more, declared or chunked', async (route, kilobytes, json) => {
    for (const headers of [JSON_TYPE, { ...JSON_TYPE, 'transfer-encoding': 'chunked' }]) {
      expect((await post(route, json.padEnd(kilobytes * 1024), headers)).status).toBe(200)
      const { status, body } = await post(route, json.padEnd(kilobytes * 1024 + 1), headers)
      expect([status, body.error]).toEqual([413, `The body is over ${kilobytes} KB.`])
    }
  })

  it('that is too large is refused before it has ended', async () => {
    for (const length of [{ 'content-length': 10 ** 9 }, {}]) {
      const sent = open('POST', 'mode', { ...JSON_TYPE, ...length })
      sent.write(' '.repeat(5000))
      expect((await replyTo(sent)).status).toBe(413)
      sent.on('error', () => {}).destroy()
    }
  })

  it('of 20 MB gets its refusal, and not a broken connection', async () => {
    const body = JSON.stringify({ text: 'x'.repeat(20_000_000) })
    for (const headers of [JSON_TYPE, { ...JSON_TYPE, 'transfer-encoding': 'chunked' }]) {
      const sent = open('POST', 'preview', headers).end(body)
      const [reply] = await Promise.all([replyTo(sent), once(sent, 'finish')])
      expect(reply.status).toBe(413)
    }
  })

  it('may come byte by byte, while other requests are served', async () => {
    const sent = open('POST', 'preview', JSON_TYPE)
    const reply = replyTo(sent)
    for (const byte of Buffer.from('{"text":"谢谢🙂"}')) {
      await written(sent, Buffer.of(byte))
      expect(await modeNow()).toBe('auto')
    }
    sent.end()
    expect((await reply).body).toMatchObject({ task: '谢谢🙂', effort: 'low' })
  })

  it('that is abandoned changes nothing, and is no fault', async () => {
    for (const length of [{ 'content-length': 100 }, {}]) {
      const sent = open('POST', 'mode', { ...JSON_TYPE, ...length }).on('error', () => {})
      await written(sent, MANUAL)
      await modeNow()
      sent.destroy()
    }
    expect(await effortsOf(host, await host.newSession(), easy)).toEqual(['low'])
    expect(await host.state()).toMatchObject({ mode: 'auto', faults: [] })
  })

  it.each([
    ['mode', '', 'body'],
    ['mode', '{"mode":', 'body'],
    ['mode', '["manual"]', 'body'],
    ['mode', 'null', 'body'],
    ['mode', '{}', 'mode'],
    ['mode', '{"mode":"fast"}', 'mode'],
    ['mode', '{"__proto__":{"mode":"manual"}}', '__proto__'],
    ['mode', '{"mode":"manual","pick":"max"}', 'session'],
    ['mode', '{"mode":"manual","session":"s","pick":"huge"}', 'pick'],
    ['mode', '{"session":"","pick":"max"}', 'session'],
    ['mode', '{"session":"s","pick":"own","once":true}', 'once'],
    ['preview', '{}', 'text'],
    ['preview', '{"text":1}', 'text'],
    ['settings', '{"log":true,"floor":"huge"}', 'floor'],
    ['settings', '{"__proto__":{"log":true}}', '__proto__'],
    ['history/clear', '{"sesion":"s"}', 'sesion'],
    ['history/clear', '{"session":null}', 'session'],
    ['judge/test', '{}', 'judgeUrl'],
    ['judge/test', '{"url":"x"}', 'url'],
    ['judge/test', '{', 'body'],
  ])('on %s reading %s is refused, naming %s', async (route, json, field) => {
    const { status, body } = await post(route, json)
    expect([status, body.field]).toEqual([400, field])
    expect(body.error).toContain(field)
    expect([await modeNow(), (await host.get('settings')).saved]).toEqual(['auto', []])
  })
})

describe('an address', () => {
  it.each([
    ['POST', 'state', 'GET'],
    ['POST', 'locale/en.json', 'GET'],
    ['GET', 'preview', 'POST'],
    ['GET', 'history/clear', 'POST'],
    ['PUT', 'mode', 'GET, POST'],
    ['DELETE', 'settings', 'GET, POST'],
    ['TRACE', 'mode', 'GET, POST'],
  ])('refuses %s on %s, and names what it takes', async (method, route, allow) => {
    const { status, headers } = await replyTo(open(method, route).end())
    expect([status, headers.allow]).toEqual([405, allow])
  })

  it.each([
    '',
    'state/',
    'nothing',
    '%E0%A4%A',
    'locale/fr.json',
    'locale/en',
    'locale/enxjson',
    'locale/__proto__.json',
    'locale/..%2Fpackage.json',
    'locale/../package.json',
  ])('such as "%s" is not found', async (route) => {
    expect(await get(route)).toMatchObject({ status: 404, body: { error: 'No such route.' } })
  })

  it.each([
    ['before=soon', 'before'],
    ['before=-1', 'before'],
    ['limit=0', 'limit'],
    ['limit=501', 'limit'],
    ['session=', 'session'],
  ])('with the query %s is refused, naming %s', async (query, field) => {
    expect(await get(`state?${query}`)).toMatchObject({ status: 400, body: { field } })
  })

  it('of a dictionary is cached for five minutes, and no other at all', async () => {
    for (const [language, words] of Object.entries({ en, zh })) {
      const { body, headers } = await get(`locale/${language}.json`)
      expect([body.tier, body.meta]).toEqual([words.tier, words.meta])
      expect(headers['cache-control']).toBe('private, max-age=300')
    }
    for (const route of ['state', 'mode', 'settings', 'models', 'locale/fr.json'])
      expect((await get(route)).headers['cache-control'], route).toBe('no-store')
  })
})

describe('the history', () => {
  const turnsIn = (state, session) => state.sessions[session].map(({ turn }) => turn)

  it('gives the last 20 rows, oldest first, and pages back', async () => {
    const session = await host.newSession()
    for (let turn = 1; turn <= 22; turn++) await host.send(session, easy)
    const newest = await host.state(session)
    expect(turnsIn(newest, session)).toEqual(Array.from({ length: 20 }, (_, index) => index + 3))
    expect([newest.last.turn, newest.session.more]).toEqual([22, true])
    expect(turnsIn(await host.state(), session)).toEqual(turnsIn(newest, session))

    const older = await host.get(`state?session=${session}&before=3`)
    expect([turnsIn(older, session), older.last.turn, older.session.more]).toEqual([[1, 2], 2, false])
    expect(turnsIn(await host.get(`state?session=${session}&before=9&limit=2`), session)).toEqual([7, 8])
    expect(await host.get(`state?session=${session}&before=1`)).toMatchObject({ last: null, effort: null })
  })

  it('of one session holds nothing of another', async () => {
    const [mine, other] = [await host.newSession(), await host.newSession()]
    await host.send(mine, easy)
    await host.selectModel(other, models.topOnly)
    await host.send(other, 'a secret of the other session')
    await host.resetDefaultModel()
    const reply = JSON.stringify(await host.state(mine))
    for (const trace of [other, 'secret', 'top-only']) expect(reply).not.toContain(trace)
    expect((await host.state()).last.task).toContain('secret')
  })

  it('can be cleared for one session or for all, which leaves the picks', async () => {
    const [pinned, other] = [await host.newSession(), await host.newSession()]
    await host.post('mode', { session: pinned, pick: 'max' })
    for (const session of [pinned, other]) await host.send(session, ordinary)
    await host.post('history/clear', { session: pinned })
    expect([await rowsOf(host, pinned), await rowsOf(host, other)]).toMatchObject([[], [{ task: ordinary }]])

    await host.post('history/clear')
    expect((await host.state()).sessions).toEqual({})
    expect(await readdir(join(filesOf(host).root, 'sessions'))).toEqual([])
    expect(await effortsOf(host, pinned, easy)).toEqual(['max'])
    expect(await rowsOf(host, pinned)).toMatchObject([{ turn: 2, source: 'pick' }])
  })
})

describe('any session id', () => {
  it.each(['../../escaped', '__proto__', 'constructor', '.*(a+)+$[', '会话🙂', 'A&b=c %2F'])(
    'such as %s has a pick and a history of its own',
    async (sessionId) => {
      expect(await host.state(sessionId)).toMatchObject({ pick: null, last: null })
      await host.newSession({ sessionId })
      await host.post('mode', { session: sessionId, pick: 'low' })
      await host.selectModel(sessionId, models.lowHigh)
      await host.turnEnd(sessionId, await host.prompt(sessionId, hard))
      await host.resetDefaultModel()
      expect(host.model.turns().at(-1).effort).toBe('low')
      expect(Object.entries((await host.state(sessionId)).sessions)).toMatchObject([[sessionId, [{ task: hard }]]])
      expect(Object.keys((await host.state()).sessions)).toContain(sessionId)
      expect(await attempt(host, 'history/clear', { session: sessionId })).toEqual({ status: 200 })
      expect(await faultsOf(host, sessionId)).toEqual([])
    },
  )
})

it('leaves only files of its own directory, for the owner alone', async () => {
  await host.post('settings', { log: false })
  const session = await host.newSession()
  await host.send(session, easy)
  await host.shutDown()
  const { root, mode } = filesOf(host)
  const names = await readdir(root, { recursive: true })
  expect(names).toEqual(expect.arrayContaining([`sessions/${session}.jsonl`, `state/${session}.json`]))
  const expected = /^((settings|clears)\.json|sessions|state|sessions\/[\w-]+\.jsonl|state\/[\w-]+\.json)$/
  expect(names.filter((name) => !expected.test(name))).toEqual([])
  expect((await readdir(host.home)).filter((name) => name.includes('escaped'))).toEqual([])
  for (const path of [root, mode, ...names.map((name) => join(root, name))])
    expect((await stat(path)).mode & 0o077, path).toBe(0)
  await host.restart()
})
