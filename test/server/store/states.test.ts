import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { initialState, type SessionState } from '../../../server/policy/state.ts'
import { easy } from '../../messages.ts'
import { keptAside, openSecondHost, openStore, put, storedJson, turnsIn } from './home.ts'

const session = 'session-1'
const picking = (pick: SessionState['pick']) => (state: SessionState) => ({ ...state, pick })
const chosen = { ...initialState, pick: 'max', once: 'low', own: { 'p/m': 'high' } } as const

describe("a session's state", () => {
  it('leaves no file while it is only read', async () => {
    const { states, paths } = openStore()
    expect(states.get(session)).toBe(initialState)
    await states.flush()
    expect(existsSync(paths.root)).toBe(false)
  })

  it('is there after a reload, written or not', async () => {
    const { states, home } = openStore()
    states.set(session, chosen)
    expect(openStore({ home }).states.get(session)).toEqual(chosen)
    await states.flush()
    expect(openStore({ home }).states.get(session)).toEqual(chosen)
  })

  it('follows its file, and stays in memory only while the session is open here', () => {
    const { states, paths } = openStore({ isOpen: (id) => id === 'open-here' })
    const ids = ['open-here', 'elsewhere']
    for (const id of ids) {
      states.get(id)
      put(paths.state(id), JSON.stringify(chosen))
    }
    expect([ids.map(states.get), ids.map(states.peek)]).toEqual([
      [chosen, chosen],
      [chosen, undefined],
    ])
  })

  it('leaves memory after 500 others, and loses nothing by that', () => {
    const { states } = openStore()
    states.set(session, chosen)
    for (let other = 0; other < 500; other++) states.get(`other-${other}`)
    expect([states.peek(session), states.get(session)]).toEqual([undefined, chosen])
  })
})

describe('a pick', () => {
  it('counts only once it is on disk, and keeps what the turn changed meanwhile', async () => {
    const { states, paths } = openStore()
    await states.commit(session, picking('max'), () => {
      expect([storedJson(paths.state(session)).pick, states.get(session).pick]).toEqual(['max', null])
      states.set(session, { ...states.get(session), lastTurn: 7 })
    })
    await states.flush()
    expect(storedJson(paths.state(session))).toMatchObject({ pick: 'max', lastTurn: 7 })
  })

  it('is taken back when the rest of its change fails', async () => {
    const { states, paths } = openStore()
    const committed = states.commit(session, picking('max'), () => Promise.reject(new Error('no mode')))
    await expect(committed).rejects.toThrow('no mode')
    await states.flush()
    expect([states.get(session).pick, storedJson(paths.state(session)).pick]).toEqual([null, null])
  })
})

describe('a pick made through another host', () => {
  async function twoHosts() {
    const here = openStore()
    const { sessions } = turnsIn(await openSecondHost(here.home))
    return { here, ...turnsIn(here), pickThere: (change: object) => sessions.change({ session, ...change }) }
  }

  it.each(['written', 'still to be written'])('counts at once when our last turn is %s', async (when) => {
    const { here, run, pickThere } = await twoHosts()
    run(session, easy)
    await here.flush()
    run(session, easy)
    if (when === 'written') await here.flush()
    await pickThere({ pick: 'max' })
    expect(run(session, easy)).toMatchObject({ turn: 3, effort: 'max' })
    await here.flush()
    expect(storedJson(here.paths.state(session))).toMatchObject({ pick: 'max', lastTurn: 3, turn: null })
  })

  it('during our turn is not erased by it, and does not bring that turn back', async () => {
    const { here, begin, end, run, pickThere } = await twoHosts()
    begin(session, easy)
    await here.flush()
    await pickThere({ pick: 'max', once: true })
    end(session)
    await here.flush()
    await pickThere({ pick: 'high' })
    expect(here.states.get(session).turn).toBeNull()
    expect([run(session, easy).effort, run(session, easy).effort]).toEqual(['max', 'high'])
  })

  it('stays when we save a pick of the other scope at the same moment', async () => {
    const { here, sessions, pickThere } = await twoHosts()
    await Promise.all([pickThere({ pick: 'max', once: true }), sessions.change({ session, pick: 'low' })])
    await here.flush()
    expect(here.states.get(session)).toMatchObject({ pick: 'low', once: 'max' })
  })
})

describe('a state file', () => {
  it.each([
    ['lacks the working memory', { version: 1, pick: 'max', once: 'low', own: chosen.own }],
    ['has working memory of another shape', { ...chosen, memory: { last: 7 }, ledgers: { 'p/m': [] }, turn: {} }],
    ['has fields that we do not know', { ...chosen, mood: 'fine' }],
  ])("that %s keeps the user's choices", (_, content) => {
    const { states, paths, troubles } = openStore()
    put(paths.state(session), JSON.stringify(content))
    expect([states.get(session), troubles()]).toEqual([chosen, []])
  })

  it.each([
    [JSON.stringify({ ...chosen, version: 2 }), 'a newer version wrote it'],
    [JSON.stringify({ ...chosen, pick: 'huge' }), 'pick is missing or wrong'],
    ['{"version":1}', 'pick is missing'],
    ['', 'JSON'],
  ])('that is unreadable stays until a save needs its place, and is kept then (%#)', async (content, cause) => {
    const { states, paths, troubles } = openStore()
    put(paths.state(session), content)
    expect(states.get(session)).toBe(initialState)
    expect([troubles(session), troubles('another')]).toEqual([[expect.stringContaining(cause)], []])
    expect(keptAside(paths.state(session))).toEqual([])
    await states.commit(session, picking('low'), () => {})
    await states.flush()
    expect([keptAside(paths.state(session)), storedJson(paths.state(session)).pick]).toEqual([[content], 'low'])
  })

  it('that the system will not read is never replaced, and its choices count once it can be read', async () => {
    const { states, paths } = openStore()
    mkdirSync(paths.state(session), { recursive: true })
    states.set(session, { ...states.get(session), lastTurn: 7, own: { 'p/m': 'max' } })
    await expect(states.commit(session, picking('low'), () => {})).rejects.toThrow(/is unreadable .EISDIR/)
    rmSync(paths.state(session), { recursive: true })
    put(paths.state(session), JSON.stringify(chosen))
    await states.flush()
    for (const state of [states.get(session), storedJson(paths.state(session))])
      expect(state).toEqual({ ...chosen, lastTurn: 7 })
  })

  it('that was unreadable, and that its owner has deleted since, is simply written anew', async () => {
    const { states, paths } = openStore()
    put(paths.state(session), '{')
    states.get(session)
    rmSync(paths.state(session))
    await states.commit(session, picking('low'), () => {})
    expect(storedJson(paths.state(session)).pick).toBe('low')
  })
})
