import { existsSync, readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { initialState } from '../../../server/policy/state.ts'
import { prune } from '../../../server/store/prune.ts'
import { createWriter } from '../../../server/store/writer.ts'
import { filesHolding, openStore, put, sample, storedJson } from './home.ts'

function putAged(path: string, days: number, content = '') {
  const changed = new Date(Date.now() - days * 24 * 3_600_000)
  put(path, content)
  utimesSync(path, changed, changed)
  return path
}

function openHome() {
  const { paths, history, faults } = openStore()
  return {
    paths,
    pruneNow: () =>
      prune(
        paths,
        history,
        createWriter(paths, faults, () => {}),
      ),
  }
}

const ofVersion2 = JSON.parse(sample('version-1/auto-effort/state/session-sample.json'))
const ownEffort = (effort: string) => ({ 'deepseek-official/deepseek-v4-flash': effort })
/** It last sent high. */
const stateWith = (fields: object) =>
  JSON.stringify({ ...ofVersion2, pick: null, once: null, replyTail: 'private', ...fields })

describe('pruning', () => {
  it('removes histories after 90 days and the leavings of killed writes after one, and nothing else', async () => {
    const { paths, pruneNow } = openHome()
    const gone = [
      putAged(paths.history('older'), 90.1),
      ...[paths.mode, paths.settings, paths.state('older')].map((path) => putAged(`${path}.1.tmp`, 1.1)),
    ]
    const kept = [
      putAged(paths.history('newer'), 89.9),
      putAged(`${paths.settings}.2.tmp`, 0.9),
      ...[paths.mode, paths.settings].map((path) => putAged(path, 999, '{}')),
      putAged(`${paths.settings}.unreadable-1`, 999),
      putAged(join(paths.home, 'settings.yaml.1.tmp'), 999),
    ]
    await pruneNow()
    expect([...gone, ...kept].filter((path) => existsSync(path))).toEqual(kept)
  })

  it.each([
    ['a pin', { pick: 'max', own: ownEffort('high') }],
    ["the user's own effort, which the host no longer knows", { own: ownEffort('low') }],
  ])('takes the text and working memory with the history, and keeps %s for good', async (_, choices) => {
    const { paths, pruneNow } = openHome()
    putAged(paths.history('older'), 91)
    putAged(paths.state('older'), 2, stateWith(choices))
    putAged(`${paths.state('older')}.unreadable-1`, 2, 'private')
    await pruneNow()
    putAged(paths.state('older'), 91, JSON.stringify(storedJson(paths.state('older'))))
    await pruneNow()
    expect([storedJson(paths.state('older')), filesHolding(paths.home, 'private')]).toEqual([
      { ...initialState, ...choices },
      [],
    ])
  })

  it('deletes the old states that hold nothing worth keeping, and no state whose history stays', async () => {
    const { paths, pruneNow } = openHome()
    const lineage = { parent: 'older', turn: 1, level: null, forked: false, effort: null }
    putAged(paths.state('sent-its-own'), 91, stateWith({ own: ownEffort('high') }))
    putAged(paths.state('subagent'), 91, stateWith({ own: ownEffort('low'), lineage }))
    putAged(paths.state('broken'), 91, '{')
    putAged(paths.state('cleared-lately'), 89, stateWith({}))
    putAged(paths.state('in-use'), 91, stateWith({}))
    putAged(paths.history('in-use'), 1)
    await pruneNow()
    const untouched = ['cleared-lately.json', 'in-use.json']
    expect([readdirSync(paths.states), filesHolding(paths.home, 'private')]).toEqual([untouched, untouched])
  })

  it('keeps the 5000 histories that changed last', async () => {
    const { paths, pruneNow } = openHome()
    const newestFirst = Array.from({ length: 5002 }, (_, age) => putAged(paths.history(`session-${age}`), age / 100))
    await pruneNow()
    expect(newestFirst.filter((path) => !existsSync(path))).toEqual(newestFirst.slice(5000))
  })

  it('makes nothing in a new home', async () => {
    const { paths, pruneNow } = openHome()
    await pruneNow()
    expect(readdirSync(paths.home)).toEqual([])
  })
})
