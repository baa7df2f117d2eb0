import { act, fireEvent, waitFor } from '@testing-library/react'
import { describe, expect, it, onTestFinished } from 'vitest'
import { makeRow, makeView } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { delayed } from './network.ts'
import { stopClock } from './render.tsx'

function otherTab() {
  const channel = new BroadcastChannel('dsh-auto-effort')
  const heard: unknown[] = []
  channel.addEventListener('message', (event) => heard.push(event.data))
  onTestFinished(() => channel.close())
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  return { heard, say: (topic: string) => channel.postMessage(topic) }
}

describe.each([
  ['0.1', false],
  ['0.2', true],
])('on a %s host', (_, newer) => {
  it.each([
    ['a turn starts', { running: true }],
    ["a step's first chunk arrives", { partial: { turn: 1, step: 1 } }],
    ['a turn ends', { turnEnds: new Map([[1, 9]]) }],
    ['a command has run', { nodes: [{ kind: 'command', seq: 4, outcome: { kind: 'success' } }] }],
  ])('refetches when %s', async (_event, change) => {
    const { facts, host, label } = await renderPlugin({ newer })
    facts.rows.push(makeRow({ tier: 'max' }))
    host(change)
    await waitFor(() => expect(label()).toBe('AUTO · max'))
  })

  it('asks once for a step, however many chunks it has', async () => {
    const { host, sent } = await renderPlugin({ newer })
    for (let chunk = 0; chunk < 5; chunk++) host({ partial: { turn: 1, step: 1 } })
    host({ partial: null })
    await act(async () => {})
    expect(sent('GET state')).toHaveLength(2)
  })
})

it('makes no request while idle, even with the popover open', async () => {
  const { calls } = await renderPlugin({ facts: { rows: [makeRow()] }, replies: [1] })
  const pass = stopClock()
  fireEvent.click(document.querySelector('.ae-capsule-more')!)
  await pass(0)
  const before = calls.length
  await pass(3_600_000)
  expect(calls).toHaveLength(before)
})

it('follows a pick in the model menu', async () => {
  const { facts, chip, label } = await renderPlugin()
  facts.pick = 'own'
  facts.view.ownEffort = 'max'
  act(() => chip.setState({ current: { provider: 'p', model: 'm', reasoningEffort: 'max' } }))
  await waitFor(() => expect(label()).toBe('MANUAL · max'))
})

it("reloads the host's model chip after a new effort, but not over a selection under way", async () => {
  const { facts, chip, reloadChip, refocus, label } = await renderPlugin()
  facts.rows.push(makeRow({ tier: 'low' }))
  await refocus()
  await waitFor(() => expect(reloadChip.mock.calls.length).toBe(1))
  act(() => chip.setState({ status: 'selecting' }))
  facts.rows.push(makeRow({ turn: 2, tier: 'max' }))
  await refocus()
  await waitFor(() => expect(label()).toBe('AUTO · max'))
  expect(reloadChip).toHaveBeenCalledTimes(1)
})

it.each([
  ['high', 'high', 'false'],
  ['max', 'high', 'true'],
  [undefined, 'high', 'false'],
  [undefined, null, 'true'],
])("after sending high, is a chip naming %s (the user's own: %s) wrong? %s", async (named, ownEffort, wrong) => {
  const { chip } = await renderPlugin({ facts: { rows: [makeRow()], view: makeView({ ownEffort }) } })
  await act(async () => chip.setState({ current: { provider: 'p', model: 'm', reasoningEffort: named } }))
  expect(document.querySelector<HTMLElement>('.ae-capsule')!.dataset.chipWrong).toBe(wrong)
})

it('tells other tabs of a change, and follows theirs', async () => {
  const { facts, capsule, label, user } = await renderPlugin()
  const tab = otherTab()
  await user.click(capsule())
  await waitFor(() => expect(tab.heard).toEqual(['mode']))
  facts.shared.language = 'zh'
  tab.say('settings')
  await waitFor(() => expect(label()).toBe('手动'))
})

it('lets a late reply lose to a newer one', async () => {
  const { facts, routes, backend, refocus, label } = await renderPlugin()
  const pass = stopClock()
  const states = delayed(backend['GET state'])
  routes['GET state'] = states.route
  facts.mode = 'manual'
  await refocus()
  Object.assign(facts, { mode: 'auto', rows: [makeRow({ tier: 'max' })] })
  await refocus()
  for (const deliver of states.waiting.toReversed()) {
    deliver()
    await pass(0)
    expect(label()).toBe('AUTO · max')
  }
})

it('lets a late reply lose to a click', async () => {
  const { routes, backend, refocus, capsule, label } = await renderPlugin()
  const pass = stopClock()
  const states = delayed(backend['GET state'])
  routes['GET state'] = states.route
  await refocus()
  fireEvent.click(capsule())
  await pass(0)
  states.waiting[0]()
  await pass(0)
  expect(label()).toBe('MANUAL')
})
