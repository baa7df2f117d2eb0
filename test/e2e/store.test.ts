import { existsSync } from 'node:fs'
import { appendFile, readdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { afterEach, beforeAll, describe, expect, it } from 'vitest'
import { type Host, runHeadless, startHost } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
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

async function whileDown(edit: () => Promise<unknown>) {
  await host.shutDown()
  await edit()
  await host.restart()
}

async function setAside(path: string) {
  const names = (await readdir(dirname(path))).filter((name) => name.startsWith(`${basename(path)}.unreadable-`))
  return Promise.all(names.toSorted().map((name) => readFile(join(dirname(path), name), 'utf8')))
}

const fromWindows = (text: string, encoding: BufferEncoding) =>
  Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, encoding)
const resave = async (path: string, encoding: BufferEncoding) =>
  writeFile(path, fromWindows(await readFile(path, 'utf8'), encoding))

describe('files saved again on Windows', () => {
  it.each(['utf8', 'utf16le'] as const)('keep the mode, the settings and a pick (%s, BOM, CRLF)', async (encoding) => {
    const session = await sessionAfter(easy)
    await host.post('mode', { mode: 'manual', session, pick: 'max' })
    await host.post('settings', { maxKeywords: ['上线🚀'] })
    await whileDown(async () => {
      for (const path of [files.mode, files.settings, files.state(session)]) await resave(path, encoding)
      await resave(files.history(session), 'utf8')
    })
    expect(await host.state(session)).toMatchObject({ mode: 'manual', pick: 'max', last: { task: easy }, faults: [] })
    expect((await host.get('settings')).settings.maxKeywords).toEqual(['上线🚀'])
  })
})

describe('a damaged history', () => {
  it('keeps its whole rows, takes new ones, and says that it skipped some', async () => {
    const damages = {
      torn: (path) => appendFile(path, '\n{"v":1,"turn":2,"row":{"turn":2,"task":"半'),
      zeroed: (path) => appendFile(path, Buffer.alloc(500)),
      newer: (path) => appendFile(path, '{"v":2,"turn":2,"row":{}}\n'),
      emptied: (path) => writeFile(path, ''),
      utf16: (path) => resave(path, 'utf16le'),
    }
    const sessions = []
    for (const name of Object.keys(damages)) sessions.push([name, await sessionAfter(easy)])
    await whileDown(() => Promise.all(sessions.map(([name, session]) => damages[name](files.history(session)))))
    for (const [, session] of sessions) expect(await effortsOf(host, session, hard)).toEqual(['max'])
    await host.restart()

    const found = {}
    for (const [name, session] of sessions)
      found[name] = [(await rowsOf(host, session)).map(({ task }) => task), await faultsOf(host, session)]
    const skipped = [expect.stringMatching(/^store: unreadable lines .* skipped/)]
    expect(found).toEqual({
      torn: [[easy, hard], skipped],
      zeroed: [[easy, hard], skipped],
      newer: [[easy, hard], skipped],
      emptied: [[hard], []],
      utf16: [[hard], skipped],
    })
  })
})

describe('an unreadable file', () => {
  it.each([
    ['corrupt', '{"version":1,"mode":"man', /JSON/],
    ['empty', '', /JSON/],
    ['from a newer version', '{"version":2,"mode":"adaptive"}', /a newer version wrote it|mode: .*adaptive/],
  ])('that is %s is set aside and named, and routing goes on', async (_, content, cause) => {
    const [session, other] = [await sessionAfter(ordinary), await sessionAfter(ordinary)]
    const paths = [files.mode, files.settings, files.state(session)]
    await whileDown(() => Promise.all(paths.map((path) => writeFile(path, content))))

    expect(await effortsOf(host, session, easy)).toEqual(['low'])
    await host.post('mode', { mode: 'manual', session, pick: 'max' })
    await host.post('settings', { ceiling: 'high' })
    const faults = await faultsOf(host, session)
    for (const path of paths) {
      expect((await setAside(path)).at(-1)).toBe(content)
      expect(faults.findLast((fault) => fault.includes(`${basename(path)} is unreadable`))).toMatch(cause)
    }
    expect(await faultsOf(host, other)).toHaveLength(2)
  })

  it('that someone is editing leaves the last good settings in force, and counts once it is mended', async () => {
    await host.post('settings', { ceiling: 'high' })
    await writeFile(files.settings, '{"version": 1, "settings": {"ceiling": "low",}}')
    await expect.poll(() => faultsOf(host)).toContainEqual(expect.stringMatching(/settings.json is unreadable.*\)$/))
    expect(await effortsOf(host, await host.newSession(), hard)).toEqual(['high'])

    await writeFile(files.settings, '{"version": 1, "settings": {"ceiling": "Low"}}')
    await expect.poll(async () => (await host.get('settings')).settings.ceiling).toBe('low')
    expect(await faultsOf(host)).not.toContainEqual(expect.stringMatching(/settings.json is unreadable.*\)$/))
  })
})

describe('a file where our directory should be', () => {
  it('stops saving and nothing else, until it is gone', async () => {
    await whileDown(async () => {
      await rename(files.root, `${files.root}.away`)
      await writeFile(files.root, 'in the way')
    })
    const session = await host.newSession()
    expect(await effortsOf(host, session, hard)).toEqual(['max'])
    const refused = { status: 500, error: expect.stringContaining('ENOTDIR: not a directory') }
    expect(await attempt(host, 'settings', { ceiling: 'low' })).toEqual(refused)
    expect(await attempt(host, 'mode', { mode: 'manual', session, pick: 'low' })).toEqual(refused)
    expect(await host.state(session)).toMatchObject({ mode: 'auto', pick: null, effort: 'max' })
    expect(await faultsOf(host, session)).toContainEqual(expect.stringContaining(`cannot write in ${files.root}`))
    const headless = await runHeadless(hard, { home: host.home })
    expect([headless.code, headless.requests[0].effort]).toEqual([0, 'max'])
    expect(headless.stderr).toContain(`[auto-effort] store: cannot write in ${files.root}`)

    await rm(files.root)
    await host.restart()
    await host.post('mode', { mode: 'manual' })
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    expect(await rowsOf(host, session)).toMatchObject([{ effort: 'max' }, { effort: 'high' }])
  })
})

describe('two hosts on one home', () => {
  let second: Host
  beforeAll(async () => {
    second = await startHost({ home: host.home, plugin: false })
    return second.stop
  })

  it('share the mode and the settings, and neither undoes what the other saved', async () => {
    await host.post('settings', { ceiling: 'high' })
    await second.post('settings', { maxKeywords: ['上线'] })
    await second.post('mode', { mode: 'manual' })
    for (const each of [host, second]) {
      await expect.poll(async () => (await each.get('settings')).saved.toSorted()).toEqual(['ceiling', 'maxKeywords'])
      await expect.poll(async () => (await each.get('mode')).mode).toBe('manual')
    }
  })

  it("run their own sessions side by side, and show each other's rows and picks as they are now", async () => {
    await expect.poll(async () => (await second.get('settings')).saved).toEqual([])
    await expect.poll(async () => (await second.get('mode')).mode).toBe('auto')
    const [mine, theirs] = [await host.newSession(), await second.newSession()]
    expect((await host.state(theirs)).pick).toBeNull()
    await second.post('mode', { session: theirs, pick: 'max' })
    const sent = await Promise.all([effortsOf(host, mine, easy), effortsOf(second, theirs, easy)])
    expect(sent).toEqual([['low'], ['max']])
    await expect.poll(() => host.state(theirs)).toMatchObject({ pick: 'max', effort: 'max' })
    await expect.poll(() => second.state(mine)).toMatchObject({ pick: null, effort: 'low' })
  })
})

describe('soon after the start', () => {
  it('a history that is over 90 days old is removed, and its pick stays', async () => {
    const [old, recent] = [await sessionAfter(easy), await sessionAfter(easy)]
    await host.post('mode', { session: old, pick: 'max' })
    const longAgo = new Date(Date.now() - 91 * 24 * 3_600_000)
    await whileDown(() => Promise.all([files.history(old), files.state(old)].map((p) => utimes(p, longAgo, longAgo))))
    await expect.poll(() => existsSync(files.history(old))).toBe(false)
    expect(await host.state(old)).toMatchObject({ pick: 'max', last: null })
    expect(await rowsOf(host, recent)).toHaveLength(1)
  })
})
