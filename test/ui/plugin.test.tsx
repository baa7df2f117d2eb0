import { act, screen, waitFor } from '@testing-library/react'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { apply } from '../../ui/index.tsx'
import { makeRow, makeView } from './fixtures.ts'
import { fakeContext, networkDown, renderPlugin } from './host.tsx'
import { delayed } from './network.ts'
import { prepare, stopClock } from './render.tsx'

function expectErrors() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const swallow = (event: Event) => event.preventDefault()
  window.addEventListener('error', swallow)
  onTestFinished(() => {
    log.mockRestore()
    window.removeEventListener('error', swallow)
  })
  return log
}

const broken = () => {
  throw new Error('changed in this host')
}

it('fills its slots, asks for nothing until it is drawn, and leaves nothing behind', () => {
  const { calls } = prepare({})
  const { ctx, slots, dispose } = fakeContext()
  apply(ctx)
  expect(slots.get('plugins.bundle.config').options.key).toBe('dsh-auto-effort')
  expect(document.querySelector('style[data-plugin="dsh-auto-effort"]')).not.toBeNull()
  dispose()
  expect([slots.size, document.querySelector('style[data-plugin]'), calls]).toEqual([0, null, []])
})

it.each(['effect', 'on', 'inject', 'locale', 'slots'])("does not throw when the host's %s does", (part) => {
  prepare({})
  const log = expectErrors()
  apply(Object.defineProperty(fakeContext().ctx, part, { get: broken }))
  expect(log).toHaveBeenCalled()
})

it('keeps a fault in drawing inside its own element, and can try again', async () => {
  expectErrors()
  const { facts, refocus, press, shows } = await renderPlugin({ facts: { view: makeView({ lastAutomatic: 1 }) } })
  facts.rows = [{ ...makeRow(), changes: null }]
  await refocus()
  await screen.findByRole('button', { name: 'Display error' })
  expect(screen.queryByRole('textbox', { name: 'Message' })).not.toBeNull()
  facts.rows = [makeRow()]
  await refocus()
  await press('Display error')
  await shows('AUTO · high')
})

describe('the language', () => {
  it("is the host's, and English on a host in any other", async () => {
    const { label, locale, shows } = await renderPlugin({ language: 'ja' })
    expect(label()).toBe('AUTO')
    locale.active = 'zh'
    act(() => locale.changed())
    await shows('自动')
  })

  it("is the setting where there is one, also in the host's list of settings", async () => {
    const { label, slots, facts, refocus } = await renderPlugin({ facts: { shared: { language: 'zh' } } })
    const entry = slots.get('settings.section')
    expect([label(), entry.options.label()]).toEqual(['自动', '自动思考强度'])
    facts.shared.language = 'en'
    await refocus()
    // The host reads the label only of an entry that is registered anew.
    await waitFor(() => expect(slots.get('settings.section')).not.toBe(entry))
  })

  it('is remembered, so that a reload starts in it before the server has answered', async () => {
    localStorage.setItem('dsh-auto-effort:language', 'zh')
    expect((await renderPlugin({ routes: { 'GET state': networkDown } })).label()).toBe('离线')
  })
})

describe.each([false, true])('the state (0.1 host: %s)', (isOld) => {
  it.each([
    ['a turn starts', { running: true }],
    ['a step streams', { partial: { turn: 1, step: 2 } }],
    ['a turn ends into a queued one', { turnEnds: new Map([[1, 9]]) }],
    ['a command has run', { nodes: [{ kind: 'command', seq: 4, outcome: {} }] }],
  ])('is read again when %s', async (_, change) => {
    const { facts, host, label } = await renderPlugin({ isOld })
    const pass = stopClock()
    facts.pick = 'max'
    host(change)
    await pass(10)
    await pass(10)
    expect(label()).toBe('MANUAL · max')
  })

  it('is read again after a pick in the model menu', async () => {
    const { facts, chip, shows, label } = await renderPlugin({ isOld })
    expect(label()).toBe('AUTO')
    facts.pick = 'own'
    act(() => chip.setState({ current: { provider: 'p', model: 'other', reasoningEffort: 'high' } }))
    await shows('MANUAL · high')
  })
})

it("reloads the host's model chip after a new effort, but not over a selection under way", async () => {
  const { facts, chip, refocus, reloadChip, shows } = await renderPlugin()
  for (const [status, tier] of [
    ['ready', 'low'],
    ['selecting', 'max'],
  ]) {
    chip.setState({ status })
    Object.assign(facts, { rows: [makeRow({ tier })], view: makeView({ lastAutomatic: 1 }) })
    await refocus()
    await shows(`AUTO · ${tier}`)
  }
  expect(reloadChip).toHaveBeenCalledOnce()
})

it('tells other tabs of a change, and follows theirs', async () => {
  const { user, capsule, facts, shows } = await renderPlugin()
  const otherTab = new BroadcastChannel('dsh-auto-effort')
  onTestFinished(() => otherTab.close())
  const heard = vi.fn()
  otherTab.addEventListener('message', heard)
  await user.click(capsule())
  await shows('MANUAL · high')
  await waitFor(() => expect(heard).toHaveBeenCalled())
  facts.mode = 'auto'
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  otherTab.postMessage('changed')
  await shows('AUTO')
})

it('lets a late reply lose to a click', async () => {
  const { routes, backend, refocus, user, capsule, shows, label } = await renderPlugin()
  const { route, waiting } = delayed(backend['GET state'])
  routes['GET state'] = route
  await refocus()
  routes['GET state'] = backend['GET state']
  await user.click(capsule())
  await shows('MANUAL · high')
  const pass = stopClock()
  waiting[0]()
  await pass(10)
  await pass(10)
  expect(label()).toBe('MANUAL · high')
})
