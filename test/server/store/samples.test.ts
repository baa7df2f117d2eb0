import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { easy } from '../../messages.ts'
import { newHome, openStore, turnsIn } from './home.ts'

// Users have files like these. Never edit a sample: when a format changes, add a folder.

function openSample(name: string) {
  const home = newHome()
  cpSync(join(import.meta.dirname, 'samples', name), home, { recursive: true })
  return openStore({ home })
}

it('opens the mode file of dsh-auto-effort 1.0', () => {
  const { preferences, troubles } = openSample('dsh-auto-effort-1.0')
  expect([preferences.mode(), preferences.updatedAt(), troubles()]).toEqual(['manual', 1787300000, []])
})

describe('files of version 1', () => {
  const session = 'session-sample'

  it('give their mode and settings', () => {
    const { preferences, troubles } = openSample('version-1')
    expect([preferences.mode(), preferences.view().problems, troubles()]).toEqual(['manual', [], []])
    expect(preferences.settings()).toMatchObject({
      ceiling: 'high',
      judge: { scoreMax: 7 },
      maxKeywords: ['上线'],
      efforts: { max: ['xhigh', 'max'] },
    })
  })

  it("give a session's picks, the user's own effort and every row", async () => {
    const { states, history, troubles } = openSample('version-1')
    const own = { 'deepseek-official/deepseek-v4-flash': null }
    expect(states.get(session)).toMatchObject({ pick: 'high', once: 'max', own })
    expect((await history.page(session, 20)).rows).toMatchObject([
      {
        task: '彻底排查订单服务偶发的死锁',
        effort: 'max',
        usage: { requests: 2, cacheReadTokens: 200_000 },
        children: [{ task: 'List the files in src', effort: 'low' }],
      },
      { task: 'thanks 🙂', tier: 'low', effort: 'max', changes: [{ kind: 'hold', missTokens: 200_076 }] },
      { task: 'git status', source: 'pick', effort: 'high', usage: { rereadTokens: 200_100 } },
    ])
    expect(troubles()).toEqual([])
  })

  it('let their session go on', async () => {
    const store = openSample('version-1')
    const { sessions, run } = turnsIn(store)
    run(session, easy)
    run(session, easy)
    await store.flush()
    const { rows } = await sessions.page(session, 3)
    expect(rows.map(({ turn, source, effort }) => [turn, source, effort])).toEqual([
      [3, 'pick', 'high'],
      [4, 'once', 'max'],
      [5, 'pick', 'high'],
    ])
    expect(store.troubles()).toEqual([])
  })
})

describe('files that release 3.0 wrote', () => {
  it('give their settings, rules included', () => {
    const { preferences, troubles } = openSample('release-3.0')
    expect([preferences.view().problems, troubles()]).toEqual([[], []])
    expect(preferences.settings()).toMatchObject({
      secondOpinion: 'unsure',
      escalateOnGrowth: false,
      rules: [
        { words: ['对账'], tier: 'max' },
        { model: 'deepseek-v4-pro', ceiling: 'high' },
      ],
    })
  })

  it("give the picks, every row with its requests, and a fork's turns after its source's", async () => {
    const store = openSample('release-3.0')
    expect(store.states.get('session-sample')).toMatchObject({ pick: 'high', once: 'max' })
    expect((await turnsIn(store).sessions.page('session-fork', 20)).rows).toMatchObject([
      {
        task: 'Fix the crash when the cart is empty',
        project: 'project',
        stretches: [{ effort: 'high', step: 1, lastStep: 2 }],
        sideRequests: [{ purpose: 'opinion' }],
        children: [{ session: 'session-child', effort: 'low' }],
      },
      { task: '看一下对账脚本', effort: 'max', changes: [{ kind: 'rule' }] },
      { task: 'git status', source: 'pick', effort: 'low', outcome: 'completed' },
    ])
    expect(store.troubles()).toEqual([])
  })
})
