import { mkdirSync, readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { createSessions } from '../../../server/store/sessions.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { openStore, put, target } from './home.ts'

const id = 'session-1'
const counts = { inputTokens: 100, outputTokens: 10 }

function open(options = {}, env = null) {
  const store = openStore(options)
  const sessions = createSessions(store, store.faults, env)
  function begin(session: string, turn: number, text: string) {
    sessions.startTurn(session, turn)
    sessions.judgeMessage(session, { by: 'human', text }, target)
  }
  function step(session: string, number = 1) {
    const decision = sessions.decide(session, target)
    sessions.record(session, number, decision, target)
    sessions.dispatch(session, { type: 'answered', text: '', effort: decision.send, counts })
    return decision.send
  }
  function run(session: string, turn: number, text: string) {
    begin(session, turn, text)
    const effort = step(session)
    sessions.endTurn(session, 'completed')
    return effort
  }
  const rows = async (session: string) => (await sessions.page(session, 20)).rows
  return { ...store, sessions, begin, step, run, rows }
}

describe('a turn', () => {
  it('shows its usage while it runs, and takes two lines however many steps it has', async () => {
    const { sessions, begin, step, rows, flush, paths } = open()
    begin(id, 1, hard)
    for (let number = 1; number <= 30; number++) step(id, number)
    const expected = { effort: 'max', usage: { requests: 30, outputTokens: 300 }, stretches: [{ lastStep: 30 }] }
    expect(await rows(id)).toMatchObject([{ ...expected, outcome: 'running' }])
    sessions.endTurn(id, 'completed')
    await flush()
    expect(await rows(id)).toMatchObject([{ ...expected, outcome: 'completed' }])
    expect(readFileSync(paths.history(id), 'utf8').match(/.+/g)).toHaveLength(2)
  })

  it('that a crash left open reads as stopped, and is closed by the next with its usage', async () => {
    const crashed = open()
    crashed.begin(id, 1, hard)
    crashed.step(id)
    await crashed.flush()
    expect(await open({ home: crashed.home, isOpen: () => false }).rows(id)).toMatchObject([{ outcome: 'stopped' }])
    const { run, rows } = open({ home: crashed.home })
    run(id, 2, easy)
    expect(await rows(id)).toMatchObject([{ task: hard, outcome: 'stopped', usage: { requests: 1 } }, { task: easy }])
  })

  it('that sent no request leaves no row', async () => {
    const { sessions, begin, rows } = open()
    begin(id, 1, hard)
    sessions.endTurn(id, 'stopped')
    expect([await rows(id), sessions.decide(id, target)]).toEqual([[], undefined])
  })

  it('is logged in one line without its text', () => {
    const { begin, step, stderr } = open({ config: { log: true, ceiling: 'high' } })
    begin(id, 1, hard)
    step(id)
    step(id)
    const line = /^\[auto-effort\] session-1 turn=1 tier=max score=[\d.]+ by=auto changes=ceiling p\/m effort=high$/
    expect(stderr.mock.calls).toEqual([[expect.stringMatching(line)]])
  })

  it("of a child shows in the row of its parent's turn", async () => {
    const { sessions, begin, step, run, rows } = open()
    begin(id, 1, hard)
    step(id)
    sessions.dispatch('child', { type: 'delegated', lineage: { parent: id, turn: 1 } })
    run('child', 1, easy)
    expect(await rows(id)).toMatchObject([{ children: [{ session: 'child', task: easy, effort: 'low' }] }])
  })

  it("leaves another session's choices, task and rows alone", async () => {
    const { sessions, run, rows } = open()
    await sessions.change({ session: 'session-2', pick: 'high', once: true })
    expect([run(id, 1, hard), run('session-3', 1, easy), run('session-2', 1, easy), run(id, 2, 'continue')]).toEqual([
      'max',
      'low',
      'high',
      'max',
    ])
    expect((await rows('session-3')).map(({ task }) => task)).toEqual([easy])
  })
})

it("pages a fork of a fork back through its sources' turns, and resumes the task of its branch", async () => {
  const { sessions, run } = open()
  for (const [index, text] of [easy, ordinary, hard].entries()) run(id, index + 1, text)
  sessions.fork('fork-1', id, 2)
  run('fork-1', 3, hard)
  sessions.fork('fork-2', 'fork-1', 2)
  expect(run('fork-2', 3, 'continue')).toBe('high')
  expect(await sessions.page('fork-2', 1)).toMatchObject({ rows: [{ task: 'continue' }], more: true })
  expect(await sessions.page('fork-2', 2)).toMatchObject({ rows: [{ task: ordinary }, { turn: 3 }], more: true })
  expect(await sessions.page('fork-2', 2, 2)).toMatchObject({ rows: [{ task: easy }], more: false })
})

it("with AUTO_EFFORT=auto, follows the row's limits and not the saved mode and limits", async () => {
  const { preferences, run } = open({ config: { floor: 'high' } }, 'auto')
  await preferences.saveSettings({ floor: 'low', ceiling: 'low' })
  await preferences.saveMode('manual')
  expect([run(id, 1, easy), run(id, 2, hard)]).toEqual(['high', 'max'])
})

describe('a change of mode and pick', () => {
  it('is applied whole', async () => {
    const { sessions, preferences } = open()
    const picked = vi.fn()
    sessions.onPick(picked)
    await sessions.change({ mode: 'manual', session: id, pick: 'max' })
    expect([preferences.mode(), sessions.state(id).pick, picked.mock.calls]).toEqual(['manual', 'max', [[id]]])
  })

  it('or not at all', async () => {
    const { sessions, preferences, paths } = open()
    mkdirSync(paths.root)
    put(paths.states, 'in the way')
    await expect(sessions.change({ mode: 'manual', session: id, pick: 'max' })).rejects.toThrow('cannot write in')
    expect([preferences.mode(), sessions.state(id).pick]).toEqual(['auto', null])
  })
})
