import { mkdirSync, readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { createSessions } from '../../../server/store/sessions.ts'
import { easy, hard } from '../../messages.ts'
import { openStore, put, target } from './home.ts'

const id = 'session-1'
const counts = { inputTokens: 100, outputTokens: 10 }

function open(options = {}) {
  const store = openStore(options)
  const sessions = createSessions(store)
  function begin(session: string, turn: number, text: string) {
    sessions.startTurn(session, turn)
    sessions.hear(session, { by: 'human', text })
  }
  function step(session: string) {
    const decision = sessions.decide(session, target)
    sessions.record(session, decision)
    sessions.dispatch(session, { type: 'answered', text: '', effort: decision.send, counts })
  }
  const rows = async (session: string) => (await sessions.page(session, 20)).rows
  return { ...store, sessions, begin, step, rows }
}

describe('a turn', () => {
  it('shows its usage while it runs, and takes two lines however many steps it has', async () => {
    const { sessions, begin, step, rows, flush, paths } = open()
    begin(id, 1, hard)
    for (let count = 0; count < 30; count++) step(id)
    const expected = [{ effort: 'max', usage: { requests: 30, outputTokens: 300 } }]
    expect(await rows(id)).toMatchObject(expected)
    sessions.endTurn(id)
    await flush()
    expect(await rows(id)).toMatchObject(expected)
    expect(readFileSync(paths.history(id), 'utf8').match(/.+/g)).toHaveLength(2)
  })

  it('that a crash left open is closed by the next, with its usage', async () => {
    const crashed = open()
    crashed.begin(id, 1, hard)
    crashed.step(id)
    await crashed.flush()
    const { begin, step, rows } = open({ home: crashed.home })
    begin(id, 2, easy)
    step(id)
    expect(await rows(id)).toMatchObject([{ task: hard, usage: { requests: 1 } }, { task: easy }])
  })

  it('that sent no request leaves no row', async () => {
    const { sessions, begin, rows } = open()
    begin(id, 1, hard)
    sessions.endTurn(id)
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
    const { sessions, begin, step, rows } = open()
    begin(id, 1, hard)
    step(id)
    sessions.dispatch('child', { type: 'delegated', lineage: { parent: id, turn: 1 } })
    begin('child', 1, easy)
    step('child')
    expect(await rows(id)).toMatchObject([{ children: [{ session: 'child', task: easy, effort: 'low' }] }])
  })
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
