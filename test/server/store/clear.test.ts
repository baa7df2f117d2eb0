import { mkdirSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { easy } from '../../messages.ts'
import { entry, filesHolding, openSecondHost, openStore, put, sample, storedJson, turnsIn } from './home.ts'

const session = 'session-1'
const message = 'Fix the deadlock in the zanzibar queue'

/** A state as version 2 left it, with the last reply and the last message. */
function ofVersion2(text: string, fields = {}) {
  const state = JSON.parse(sample('version-1/auto-effort/state/session-sample.json'))
  return JSON.stringify({ ...state, replyTail: text, last: { tier: 'low', text }, ...fields })
}

const childOf = (parent: string) => ({ lineage: { parent, turn: 1, level: null, forked: false, effort: null } })

describe.each([
  ['one session', session],
  ['all sessions', undefined],
])('clearing %s', (_, scope) => {
  it("leaves no text in a file of any kind, and keeps the user's choices", async () => {
    const store = openStore()
    const { paths, home, preferences } = store
    put(paths.state(session), ofVersion2('zanzibar'))
    for (const suffix of ['.unreadable-1', '.1.tmp']) put(paths.state(session) + suffix, '{"replyTail": "zanzibar')
    store.history.add(session, entry(1, { task: message }))
    await store.flush()
    store.history.add(session, entry(2, { task: message }))
    await preferences.saveSettings({ log: true })
    expect(filesHolding(home, 'zanzibar')).toHaveLength(4)

    await store.clear(scope)
    await store.flush()
    expect([filesHolding(home, 'zanzibar'), await store.history.recent(20)]).toEqual([[], []])
    expect(storedJson(paths.state(session))).toMatchObject({ pick: 'high', once: 'max' })
    expect(openStore({ home }).preferences.view().saved).toEqual(['log'])
  })

  it('deletes a state that is too broken to take the text out of', async () => {
    const { paths, home, clear } = openStore()
    put(paths.state(session), ofVersion2('zanzibar').slice(0, -1))
    await clear(scope)
    expect(filesHolding(home, 'zanzibar')).toEqual([])
  })

  it.each(['this', 'another'])('through %s host takes the text out of a running turn for good', async (which) => {
    const store = openStore()
    const { begin, end, run, sessions } = turnsIn(store)
    const onClear = vi.fn()
    store.history.onClear(onClear)
    begin(session, message)
    await store.flush()
    await (which === 'this' ? store : await openSecondHost(store.home)).clear(scope)
    end(session)
    await store.flush()
    expect([filesHolding(store.home, 'zanzibar'), filesHolding(store.home, 'deadlock')]).toEqual([[], []])
    expect(onClear.mock.calls).toEqual([[scope && [scope]]])

    run(session, easy)
    await store.flush()
    expect((await sessions.page(session, 20)).rows.map(({ task }) => task)).toEqual([easy])
  })

  it('through another host reaches the memory of a turn that writes nothing', async () => {
    const store = openStore()
    turnsIn(store).begin(session, message)
    await store.flush()
    await (await openSecondHost(store.home)).clear(scope)
    await expect.poll(() => JSON.stringify(store.states.peek(session)), { timeout: 20_000 }).not.toContain('zanzibar')
  })

  it('through another host spares a turn that begins right after it', async () => {
    const store = openStore()
    const { run } = turnsIn(store)
    run(session, easy)
    await (await openSecondHost(store.home)).clear(scope)
    run(session, message)
    await store.flush()
    expect((await store.history.page(session, 20)).rows.map(({ task }) => task)).toEqual([message])
  })
})

it("clearing a session takes its subagents', at any depth, and what version 2 copied into its forks", async () => {
  const { paths, home, history, flush, clear } = openStore()
  const add = (id: string, task: string) => history.add(id, entry(1, { task }))
  for (const id of [session, 'Named/In:History', 'named-in-state', 'grandchild']) add(id, message)
  add('bystander', 'unrelated')
  history.add(session, { turn: 1, child: { ...entry(1).row, session: 'Named/In:History' } })
  put(paths.state('named-in-state'), ofVersion2('zanzibar', childOf(session)))
  put(paths.state('grandchild'), ofVersion2('zanzibar', childOf('named-in-state')))
  put(paths.state('its-fork'), ofVersion2('zanzibar'))
  await flush()

  await clear(session)
  expect([filesHolding(home, 'zanzibar'), filesHolding(home, 'unrelated')]).toEqual([[], ['bystander.jsonl']])
  expect(storedJson(paths.state('its-fork'))).toMatchObject({ pick: 'high', memory: { task: 'max' } })
})

it('never says that it is done when a history could not be deleted', async () => {
  const { paths, clear } = openStore()
  mkdirSync(paths.history(session), { recursive: true })
  await expect(clear(session)).rejects.toThrow(/^cannot (read|write) in .*EISDIR/)
})
