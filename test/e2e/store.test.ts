import { existsSync } from 'node:fs'
import { appendFile, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises'
import { afterEach, beforeAll, describe, expect, it } from 'vitest'
import { type Host, startHost } from '../host/index.ts'
import { easy, hard } from '../messages.ts'
import { attempt, effortsOf, faultsOf, filesOf, rowsOf } from './fixtures/helpers.ts'

let host: Host
let files: ReturnType<typeof filesOf>
beforeAll(async () => {
  host = await startHost()
  files = filesOf(host)
})
afterEach(async () => {
  await host.post('mode', { mode: 'auto' })
  await host.post('settings', { maxKeywords: null, ceiling: null })
})

async function sessionAfter(text: string) {
  const session = await host.newSession()
  await host.send(session, text)
  return session
}

const settingsOf = async (each: Host) => (await each.get('settings')).settings

async function resaveOnWindows(path: string, encoding: BufferEncoding, edit = (text: string) => text) {
  const text = edit(await readFile(path, 'utf8')).replaceAll('\n', '\r\n')
  await writeFile(path, Buffer.from(`\uFEFF${text}`, encoding))
}

describe('after a restart', () => {
  const sessions: Record<string, string> = {}
  const longAgo = new Date(Date.now() - 91 * 24 * 3_600_000)
  const age = (session: string) =>
    Promise.all([files.history(session), files.state(session)].map((path) => utimes(path, longAgo, longAgo)))

  beforeAll(async () => {
    for (const name of ['resaved', 'torn', 'broken', 'oldWithPin']) sessions[name] = await sessionAfter(easy)
    sessions.oldOnMax = await sessionAfter(hard)
    for (const session of [sessions.resaved, sessions.oldWithPin]) await host.post('mode', { session, pick: 'max' })
    await host.post('mode', { mode: 'manual' })
    await host.post('settings', { maxKeywords: ['上线🚀'] })
    await host.shutDown()
    await resaveOnWindows(files.settings, 'utf16le', (text) => `// mine\n${text.replace(/\]/, ',],')}`)
    for (const path of [files.mode, files.state(sessions.resaved), files.history(sessions.resaved)])
      await resaveOnWindows(path, 'utf8')
    await appendFile(files.history(sessions.torn), '\n{"v":1,"turn":2,"row":{"turn":2,"task":"半')
    await writeFile(files.state(sessions.broken), '{"version":1,"pi')
    await Promise.all([sessions.oldWithPin, sessions.oldOnMax].map(age))
    await host.restart()
  })

  it('files that were edited on Windows give the mode, the settings and a pick, and a save keeps the comment', async () => {
    const expected = { mode: 'manual', pick: 'max', last: { task: easy }, faults: [] }
    expect(await host.state(sessions.resaved)).toMatchObject(expected)
    await host.post('settings', { ceiling: 'high' })
    expect(await settingsOf(host)).toMatchObject({ maxKeywords: ['上线🚀'], ceiling: 'high' })
    expect(await readFile(files.settings, 'utf8')).toMatch(/^\/\/ mine/)
  })

  it('a torn history keeps its whole rows, takes new ones, and says that it skipped a line', async () => {
    expect(await effortsOf(host, sessions.torn, hard)).toEqual(['max'])
    expect((await rowsOf(host, sessions.torn)).map(({ task }) => task)).toEqual([easy, hard])
    await expect.poll(() => faultsOf(host, sessions.torn)).toEqual([expect.stringMatching(/unreadable lines .* 1$/)])
  })

  it('a broken state is set aside and named, to its session alone, and routing goes on', async () => {
    expect(await effortsOf(host, sessions.broken, hard)).toEqual(['max'])
    await expect.poll(() => faultsOf(host, sessions.broken)).toContainEqual(expect.stringContaining('.unreadable-'))
    expect(await faultsOf(host, sessions.resaved)).toEqual([])
  })

  it("sessions over 90 days old lose their history and working memory, and keep a pin and the user's own effort", async () => {
    const { oldWithPin, oldOnMax, resaved } = sessions
    await expect.poll(() => existsSync(files.history(oldWithPin))).toBe(false)
    await expect.poll(async () => JSON.parse(await readFile(files.state(oldOnMax), 'utf8')).sent).toBeNull()
    expect(await host.state(oldWithPin)).toMatchObject({ pick: 'max', last: null })
    expect(await rowsOf(host, resaved)).toHaveLength(1)
    await host.post('mode', { mode: 'manual' })
    expect(await effortsOf(host, oldOnMax, easy)).toEqual(['high'])
  })
})

it('a broken settings file leaves the last good ones in force, refuses a save by its line, and counts once mended', async () => {
  await host.post('settings', { ceiling: 'high' })
  const broken = '{"settings": {\n"ceiling": "low"\n"log": false}}'
  await writeFile(files.settings, broken)
  await expect.poll(() => faultsOf(host)).toContainEqual(expect.stringMatching(/settings.json is unreadable.*line 3/))
  expect(await effortsOf(host, await host.newSession(), hard)).toEqual(['high'])
  const refused = { status: 500, error: expect.stringContaining('line 3'), phrase: { values: { line: 3 } } }
  expect(await attempt(host, 'settings', { notify: true })).toMatchObject(refused)
  expect(await readFile(files.settings, 'utf8')).toBe(broken)

  await writeFile(files.settings, '{"settings": {"ceiling": "Low",}}')
  await expect.poll(async () => (await settingsOf(host)).ceiling).toBe('low')
  expect(await faultsOf(host)).not.toContainEqual(expect.stringContaining('settings.json'))
})

describe('two hosts on one home', () => {
  let second: Host
  beforeAll(async () => {
    second = await startHost({ home: host.home, plugin: false })
    return second.stop
  })

  it('lose neither of two saves made at once, in 50 tries, and share the mode', async () => {
    for (let count = 1; count <= 50; count++) {
      await Promise.all([
        host.post('settings', { escalateAfter: count }),
        second.post('settings', { shortThreshold: count }),
      ])
      const { settings } = JSON.parse(await readFile(files.settings, 'utf8'))
      expect(settings).toMatchObject({ escalateAfter: count, shortThreshold: count })
    }
    await host.post('settings', { escalateAfter: null, shortThreshold: null })
    await second.post('mode', { mode: 'manual' })
    await expect.poll(async () => (await host.get('mode')).mode).toBe('manual')
  })

  it('honour a pick made through the other at once, and never erase it', async () => {
    const session = await sessionAfter(easy)
    await second.post('mode', { session, pick: 'max' })
    await second.post('mode', { session, pick: 'high', once: true })
    expect([await effortsOf(host, session, easy), await effortsOf(host, session, easy)]).toEqual([['high'], ['max']])
    await expect
      .poll(() => second.state(session))
      .toMatchObject({ pick: 'max', effort: 'max', session: { once: null } })
    await second.post('mode', { session, pick: null })
    expect(await effortsOf(host, session, easy)).toEqual(['low'])
  })

  it('do not undo a clear that the other made during a turn', async () => {
    const session = await host.newSession()
    const held = host.model.hold()
    await host.prompt(session, 'Fix the crash in the zanzibar cart')
    await held.arrived()
    await second.post('history/clear')
    held.release()
    await host.idle(session)
    await host.send(session, easy)
    await expect.poll(async () => (await rowsOf(second, session))?.map(({ task }) => task)).toEqual([easy])
    for (const path of [files.history(session), files.state(session)])
      expect(await readFile(path, 'utf8')).not.toContain('zanzibar')
  })
})

it('a file where our directory should be stops saving and nothing else, until it is gone', async () => {
  await rename(files.root, `${files.root}.away`)
  await writeFile(files.root, 'in the way')
  const session = await host.newSession()
  expect(await effortsOf(host, session, hard)).toEqual(['max'])
  const refused = { status: 500, error: expect.stringContaining(`cannot write in ${files.root}`) }
  expect(await attempt(host, 'settings', { ceiling: 'low' })).toMatchObject(refused)
  expect(await attempt(host, 'mode', { mode: 'manual', session, pick: 'low' })).toMatchObject(refused)
  expect(await host.state(session)).toMatchObject({ mode: 'auto', pick: null, effort: 'max' })
  expect(await faultsOf(host, session)).toContainEqual(refused.error)

  await rm(files.root)
  await host.send(session, easy)
  await expect.poll(() => readFile(files.history(session), 'utf8').catch(String)).toContain(hard)
})
