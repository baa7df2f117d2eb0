import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { type Host, runHeadless, startHost, writePatch } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { bash, effortsOf, faultsOf, rowsOf } from './fixtures/helpers.ts'
import { createSaboteur } from './fixtures/saboteur.ts'

const badConfig = { ceiling: 'HIGH', floor: 'lowest', escalateAfter: -1, judge: 'strict', swiching: 'eager', log: null }
const badKeys = ['floor', 'escalateAfter', 'judge', 'swiching']

const saboteur = createSaboteur()
let host: Host
beforeAll(async () => {
  host = await startHost({ config: badConfig, env: saboteur.env })
})

const problemKeys = async () => (await host.get('settings')).problems.map(({ key }) => key)
const isServing = async () => !!(await host.fetch('mode')).headers.get('content-type')?.includes('json')

describe('a config with bad values', () => {
  it('starts the host, keeps its good values, and names each bad one', async () => {
    expect(await effortsOf(host, await host.newSession(), hard)).toEqual(['high'])
    expect(await problemKeys()).toEqual(badKeys)
    expect((await host.state()).problems).toBe(badKeys.length)
    for (const key of badKeys) expect(host.stderr()).toContain(`[auto-effort] in the config: ${key} `)
  })

  it('is named on stderr in the headless profile, as is a saved value that overrides it', async () => {
    await host.post('settings', { ceiling: 'low' })
    const { code, stderr, requests } = await runHeadless(hard, { config: badConfig, home: host.home })
    await host.post('settings', { ceiling: null })
    expect([code, requests[0].effort]).toEqual([0, 'low'])
    expect(stderr).toContain(`the saved ceiling, "low", overrides the config's "high"`)
    expect(stderr).toContain('floor has "lowest". Use one of low, high, max.')
  })

  it.each([
    [{ enabled: 'maybe', floor: 'High' }, ['enabled'], 'high'],
    ['manual', ['config'], 'low'],
    [{ providers: 'deepseek', efforts: { max: 'hgih' } }, ['providers', 'efforts.max'], 'high'],
    [{ providers: 'all', rules: [{ tier: 'high' }, { words: 'git，svn', tier: 'Max' }] }, ['rules'], 'max'],
  ])('is taken as a live edit too: %j', async (config, keys, effort) => {
    await host.setConfig(config)
    expect(await problemKeys()).toEqual(keys)
    expect(await effortsOf(host, await host.newSession(), easy)).toEqual([effort])
  })
})

describe('in the middle of a turn', () => {
  let edits = 0
  /** Differs each time, so that the edit shows. */
  const edit = (config = {}) => host.setConfig({ escalateAfter: 10 + edits++, ...config })

  beforeEach(async () => {
    saboteur.mend()
    await edit()
    await host.post('mode', { mode: 'auto' })
  })

  /** The efforts of a turn of two steps, with `meanwhile` done between them. */
  async function twoSteps(session: string, text: string, meanwhile: () => Promise<unknown>) {
    host.model.script(({ toolResults }) => (toolResults.length > 0 ? undefined : meanwhile().then(() => bash())))
    const efforts = await effortsOf(host, session, text)
    host.model.script()
    return efforts
  }

  it('a reload keeps the effort, the pick for that message and the one row', async () => {
    const session = await host.newSession()
    await host.post('mode', { session, pick: 'max', once: true })
    expect(await twoSteps(session, easy, edit)).toEqual(['max', 'max'])
    expect(await effortsOf(host, session, easy)).toEqual(['low'])
    expect(await rowsOf(host, session)).toMatchObject([{ source: 'once', usage: { requests: 2 } }, { source: 'auto' }])
    expect(await faultsOf(host, session)).toEqual([])
  })

  it.each([
    [{ ceiling: 'low' }, 'low'],
    [{ enabled: false }, 'high'],
    [{ global: false, ceiling: 'nonsense' }, 'max'],
  ])('the edit %j gives the next step %s', async (config, effort) => {
    const session = await host.newSession()
    expect(await twoSteps(session, hard, () => edit(config))).toEqual(['max', effort])
    expect(await rowsOf(host, session)).toMatchObject([{ turn: 1, effort }])
  })

  it("a reload loses nothing that a hanging disk has yet to take, the user's own effort included", async () => {
    const session = await host.newSession()
    saboteur.breaks('write', 'hang')
    expect(await twoSteps(session, hard, () => edit({ enabled: false }))).toEqual(['max', 'high'])
    expect(await rowsOf(host, session)).toMatchObject([{ turn: 1, usage: { requests: 2 } }])
    expect(host.stderr()).not.toContain('the last writes')
  })

  it("removal lets the turn finish, and once it is back the plugin still knows the user's own effort", async () => {
    const session = await host.newSession()
    async function remove() {
      await writePatch(host.home, 'web', undefined, [{ id: 'auto-effort', disabled: true }])
      await expect.poll(isServing).toBe(false)
    }
    expect(await twoSteps(session, hard, remove)).toEqual(['max', 'max'])
    // The host goes on with the last effort in its log.
    expect(await effortsOf(host, session, easy)).toEqual(['max'])

    await writePatch(host.home, 'web', undefined)
    await expect.poll(isServing).toBe(true)
    await host.post('mode', { mode: 'manual' })
    expect(await effortsOf(host, session, ordinary)).toEqual(['high'])
    expect((await rowsOf(host, session)).map(({ turn }) => turn)).toEqual([1, 3])
  })
})
