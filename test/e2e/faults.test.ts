import { readFile, writeFile } from 'node:fs/promises'
import { afterEach, beforeAll, describe, expect, it } from 'vitest'
import { type Host, runHeadless, startHost } from '../host/index.ts'
import { startNewerHost } from '../host/newer/index.ts'
import { easy, hard } from '../messages.ts'
import { attempt, bash, effortsOf, faultsOf, filesOf, rowsOf } from './fixtures/helpers.ts'
import { createSaboteur } from './fixtures/saboteur.ts'

// The user's own effort is `high` throughout, and the effort that we last sent is `max`.

const saboteur = createSaboteur()
let host: Host
beforeAll(async () => {
  host = await startHost({ env: saboteur.env })
})
afterEach(async () => {
  saboteur.mend()
  host.model.script()
  await host.post('mode', { mode: 'auto' })
})

const stored = (path: string) => readFile(path, 'utf8').catch(() => '')

async function sessionOnMax() {
  const session = await host.newSession()
  expect(await effortsOf(host, session, hard)).toEqual(['max'])
  await expect.poll(() => stored(filesOf(host).history(session))).toContain('"usage"')
  await expect.poll(() => stored(filesOf(host).state(session))).toContain('"turn": null')
  return session
}

async function expectRecovery(session: string) {
  saboteur.mend()
  expect(await effortsOf(host, session, easy)).toEqual(['low'])
}

/** With a reply held back, only Stop can end the turn. The host logs no `turn/end` for some stopped turns. */
async function repliesOnceIdle(session: string, held: { release(): void }) {
  await host.idle(session)
  const replies = host.events(session).filter(({ type }) => type === 'assistant/message')
  held.release()
  return replies.length
}

describe('when the judge throws', () => {
  it.each(['throw', 'throw-no-error'] as const)("sends the user's own effort and says why (%s)", async (how) => {
    const session = await sessionOnMax()
    saboteur.breaks('judge', how)
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    expect((await rowsOf(host, session))[1]).toMatchObject({
      task: easy,
      source: 'fault',
      effort: 'high',
      changes: [{ kind: 'fault', part: 'judge' }],
    })
    expect(await faultsOf(host, session)).toContainEqual(expect.stringMatching(/^judge: \S/))
    await expectRecovery(session)
  })

  it('still obeys a marker, and a pick for that one message', async () => {
    const session = await sessionOnMax()
    saboteur.breaks('judge', 'throw')
    expect(await effortsOf(host, session, `[effort=low] ${hard}`)).toEqual(['low'])
    await host.post('mode', { session, pick: 'max', once: true })
    expect(await effortsOf(host, session, easy)).toEqual(['max'])
    await expectRecovery(session)
  })

  it('refuses a preview, as a fault', async () => {
    const session = await host.newSession()
    saboteur.breaks('judge', 'throw')
    expect(await attempt(host, 'preview', { session, text: easy })).toMatchObject({ status: 500, error: 'sabotaged' })
    expect(await faultsOf(host, session)).toEqual(['judge: sabotaged'])
  })
})

describe('when the judge stalls', () => {
  it('takes a Stop that was pressed meanwhile, and goes on with the next message', async () => {
    const session = await sessionOnMax()
    const held = host.model.hold((request) => request.text === 'to be stopped')
    saboteur.breaks('judge', 'hang')
    const prompted = host.prompt(session, 'to be stopped')
    await saboteur.hit('judge')
    const stopped = host.cancel(session)
    saboteur.mend()
    await Promise.all([prompted, stopped])
    expect(await repliesOnceIdle(session, held)).toBe(1)
    await expectRecovery(session)
  })
})

describe('when deciding throws', () => {
  it("sends the user's own effort, and the state route still answers with the cause", async () => {
    const session = await sessionOnMax()
    saboteur.breaks('policy', 'throw')
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    expect(await faultsOf(host, session)).toContain('host: sabotaged')
    await expectRecovery(session)
  })
})

describe('when the model look-up fails', () => {
  it("sends the user's own effort and says why on the stand-in for 0.2.2 too", async () => {
    const newer = await startNewerHost({ env: saboteur.env })
    const session = await newer.newSession()
    expect(await effortsOf(newer, session, hard)).toEqual(['max'])
    saboteur.breaks('models', 'throw')
    await newer.state(session)
    expect(await effortsOf(newer, session, easy)).toEqual(['high'])
    saboteur.mend()
    expect(await faultsOf(newer, session)).toEqual([
      'models: the efforts of deepseek-official/deepseek-flash are not known: sabotaged',
    ])
    expect(await effortsOf(newer, session, easy)).toEqual(['low'])
    await newer.stop()
  })

  it.each([
    ['throw', 'the efforts of deepseek-official/deepseek-flash are not known: sabotaged'],
    ['hang', 'the efforts of deepseek-official/deepseek-flash were not known in time'],
  ] as const)("sends the user's own effort and says why (%s)", async (how, detail) => {
    const session = await sessionOnMax()
    saboteur.breaks('models', how)
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    const { last, faults, session: view } = await host.state(session)
    expect(last).toMatchObject({ source: 'fault', effort: 'high', changes: [{ kind: 'fault', detail }] })
    expect(faults).toContainEqual(expect.objectContaining({ part: 'models', detail }))
    // While a look-up only hangs, the page keeps the last answer.
    expect(view.model?.model).toBe(how === 'hang' ? 'deepseek-flash' : undefined)
    expect((await host.get('models')).models).toEqual([])
    await expectRecovery(session)
  })

  it('lets Stop end the turn', async () => {
    const session = await sessionOnMax()
    const held = host.model.hold((request) => request.text === 'stopped in the look-up')
    saboteur.breaks('models', 'hang')
    await host.prompt(session, 'stopped in the look-up')
    await saboteur.hit('models')
    await host.cancel(session)
    expect(await repliesOnceIdle(session, held)).toBe(1)
    await expectRecovery(session)
  })

  it('leaves thinking off for the rest of a turn that began without it', async () => {
    const session = await sessionOnMax()
    host.model.script(({ toolResults }) => {
      saboteur.breaks('models', 'throw')
      return toolResults.length > 0 ? undefined : bash()
    })
    expect(await effortsOf(host, session, `[effort=off] ${easy}`)).toEqual(['off', 'off'])
  })
})

describe('when the disk is full', () => {
  const full = /^cannot write in .* \(ENOSPC: no space left on device\)$/

  it('routes and shows every turn, and saves them once there is room', async () => {
    const session = await sessionOnMax()
    saboteur.breaks('write', 'ENOSPC')
    expect(await effortsOf(host, session, easy)).toEqual(['low'])
    expect(await effortsOf(host, session, hard)).toEqual(['max'])
    expect(await rowsOf(host, session)).toMatchObject([{ effort: 'max' }, { effort: 'low' }, { effort: 'max' }])
    await expect.poll(() => faultsOf(host, session)).toContainEqual(expect.stringMatching(/sessions \(ENOSPC/))
    expect(host.stderr().match(/sessions \(ENOSPC/g)).toHaveLength(1)

    saboteur.mend()
    await host.restart()
    expect(await rowsOf(host, session)).toMatchObject([{ effort: 'max' }, { effort: 'low' }, { effort: 'max' }])
  })

  it('refuses each change with a 500, and shows none as saved', async () => {
    const session = await sessionOnMax()
    saboteur.breaks('write', 'ENOSPC')
    const replies = await Promise.all([
      attempt(host, 'mode', { mode: 'manual' }),
      attempt(host, 'mode', { session, pick: 'max' }),
      attempt(host, 'mode', { session, pick: 'high', once: true }),
      attempt(host, 'settings', { floor: 'max' }),
      attempt(host, 'history/clear', { session }),
    ])
    for (const reply of replies) expect(reply).toMatchObject({ status: 500, error: expect.stringMatching(full) })
    expect((await host.command(session, '/effort max')).result).toMatchObject({ kind: 'error' })

    expect(await host.state(session)).toMatchObject({ mode: 'auto', pick: null, session: { once: null } })
    expect(await host.get('settings')).toMatchObject({ saved: [], settings: { floor: 'low' } })
    await expectRecovery(session)
  })

  it('says so on stderr in the headless profile, which still answers', async () => {
    saboteur.breaks('write', 'ENOSPC')
    const { code, stderr, requests } = await runHeadless(hard, { env: saboteur.env })
    expect([code, requests[0].effort]).toEqual([0, 'max'])
    expect(stderr).toMatch(/^\[auto-effort\] store: cannot write in .* \(ENOSPC/m)
  })
})

describe('when the disk cannot be read', () => {
  it("sends the turn, replaces no file unread, and takes up the pick and the user's own effort once it can", async () => {
    const session = await sessionOnMax()
    await host.post('mode', { session, pick: 'own' })
    await host.shutDown()
    saboteur.breaks('read-now', 'EIO')
    await host.restart()
    expect(await effortsOf(host, session, easy)).toEqual(['low'])
    expect(await faultsOf(host, session)).toContain(`store: ${session}.json is unreadable (EIO: i/o error)`)
    const refused = { status: 500, error: expect.stringMatching(/\.json is unreadable \(EIO/) }
    expect(await attempt(host, 'mode', { session, pick: 'max' })).toMatchObject(refused)
    expect(await attempt(host, 'settings', { log: true })).toMatchObject(refused)

    saboteur.mend()
    await host.send(session, easy)
    await expect.poll(async () => (await host.state(session)).pick).toBe('own')
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    await expect.poll(() => faultsOf(host)).not.toContainEqual(expect.stringContaining('mode.json'))
  })

  it.each([
    ['EIO', 'EIO: i/o error'],
    ['hang', 'no answer in 10 s'],
  ] as const)('answers without the history, and says why (%s)', async (how, cause) => {
    const session = await sessionOnMax()
    saboteur.breaks('read', how)
    const { sessions, session: view, faults } = await host.state(session)
    expect([sessions[session], view.source]).toEqual([[], 'auto'])
    expect(faults.map(({ detail }) => detail)).toContain(`cannot read in ${filesOf(host).root}/sessions (${cause})`)
    await expectRecovery(session)
    expect(await rowsOf(host, session)).toHaveLength(2)
  })
})

describe('when the disk hangs', () => {
  it('keeps a running turn from reading it', async () => {
    const session = await sessionOnMax()
    const printed = host.stderr().length
    for (const part of ['write', 'rename', 'read'] as const) saboteur.breaks(part, 'hang')
    saboteur.breaks('read-now', 'EIO')
    // The watcher of the shared files may read at any moment, which is not the turn's doing.
    await writeFile(filesOf(host).mode, '{"mode": "auto"}')
    await expect.poll(() => host.stderr().slice(printed)).toContain('mode.json is unreadable (EIO')
    // Before a turn the plugin checks whether another host has changed the session, and that may fail too.
    const hitsInTurn = []
    host.model.script(({ toolResults }) => {
      hitsInTurn.push(saboteur.wasHit('read-now'))
      saboteur.breaks('read-now', 'EIO')
      return toolResults.length > 0 ? undefined : bash()
    })
    expect(await effortsOf(host, session, easy)).toEqual(['low', 'low'])
    expect([saboteur.wasHit('read'), ...hitsInTurn]).toEqual([false, true, false])
  })

  it('lets Stop end a turn, shows its row, and gives up on a change, which is not saved late', async () => {
    const session = await sessionOnMax()
    saboteur.breaks('write', 'hang')
    const held = host.model.hold()
    await host.prompt(session, easy)
    expect((await held.arrived()).effort).toBe('low')
    await saboteur.hit('write')
    await host.cancel(session)
    expect(await repliesOnceIdle(session, held)).toBe(1)
    expect(await rowsOf(host, session)).toMatchObject([{ effort: 'max' }, { effort: 'low' }])

    const changes = [{ mode: 'manual' }, { session, pick: 'max' }].map((change) => attempt(host, 'mode', change))
    for (const reply of await Promise.all(changes))
      expect(reply).toMatchObject({ status: 500, error: expect.stringContaining('no answer in 10 s') })
    expect(await faultsOf(host, session)).toContainEqual(expect.stringContaining('no answer in 10 s'))

    await expectRecovery(session)
    await host.restart()
    expect(await host.state(session)).toMatchObject({ mode: 'auto', pick: null, last: { turn: 3 } })
  })

  it('lets the headless profile exit, saying what was not saved', async () => {
    saboteur.breaks('write', 'hang')
    const { code, stderr, requests } = await runHeadless(hard, { env: saboteur.env })
    expect([code, requests[0].effort]).toEqual([0, 'max'])
    expect(stderr).toMatch(/^\[auto-effort\] store: .*no answer in/m)
  })
})

describe('when the host is killed between writing a file and renaming it', () => {
  it('has kept all that it acknowledged, and nothing else', async () => {
    const session = await sessionOnMax()
    await host.post('mode', { session, pick: 'low' })
    await host.post('settings', { maxKeywords: ['上线'] })
    await host.restart()
    saboteur.breaks('rename', 'kill')
    await expect(host.post('mode', { session, pick: 'max' })).rejects.toThrow('fetch failed')
    await expect.poll(host.alive).toBe(false)

    saboteur.mend()
    await host.restart()
    expect(await host.state(session)).toMatchObject({ pick: 'low', faults: [] })
    expect((await host.get('settings')).settings.maxKeywords).toEqual(['上线'])
    expect(await effortsOf(host, session, hard)).toEqual(['low'])
  })
})

describe('when the host is killed in a turn', () => {
  it("keeps that turn's row and the user's own effort", async () => {
    const session = await host.newSession()
    const held = host.model.hold()
    await host.prompt(session, hard)
    await held.arrived()
    await expect.poll(() => stored(filesOf(host).history(session))).toContain('"effort":"max"')
    await expect.poll(() => stored(filesOf(host).state(session))).toContain('"own"')
    await host.kill()
    held.release()

    await host.restart()
    await host.post('mode', { mode: 'manual' })
    expect(await effortsOf(host, session, easy)).toEqual(['high'])
    expect(await rowsOf(host, session)).toMatchObject([
      { turn: 1, effort: 'max' },
      { turn: 2, effort: 'high' },
    ])
  })
})
