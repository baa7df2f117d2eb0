import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import type { Facts } from './backend.ts'
import { heldRow, makeChoice, makeRow, makeView, noEfforts, risenRow } from './fixtures.ts'
import { networkDown, renderPlugin } from './host.tsx'
import { delayed, fail, hostPage } from './network.ts'
import { stopClock } from './render.tsx'

const next = (source: any, fields: object, ...kinds: any[]) => ({
  view: makeView({ source, next: makeChoice({ source, changes: kinds.map((kind) => ({ kind })), ...fields }) }),
})
const judged = (row = makeRow(), view = {}) => ({ rows: [row], view: makeView({ lastAutomatic: 1, ...view }) })

describe('the label', () => {
  it.each<[string, Partial<Facts>]>([
    ['AUTO', {}],
    ['AUTO · high', judged()],
    ['AUTO', { rows: [makeRow({ source: 'once' })] }],
    ['AUTO · low → xhigh', judged(makeRow({ tier: 'low', effort: 'xhigh' }))],
    ['AUTO · kept high', judged(heldRow, { hold: heldRow.changes[0] })],
    ['AUTO · high', judged(heldRow)],
    ['AUTO · fault', { rows: [makeRow({ source: 'fault', level: null })] }],
    ['MANUAL · high', { mode: 'manual' }],
    ['MANUAL · low', { pick: 'low', rows: [makeRow({ source: 'once', tier: 'max' })] }],
    ['ONCE · max', { pick: 'low', view: makeView({ once: 'max' }) }],
    ['ONCE · max → high', next('once', { level: 'max', effort: 'high' })],
    ['AUTO_EFFORT · low', next('env', { level: 'low' })],
    ['AUTO · set · max', next('explicit', { level: null, effort: 'max' }, 'explicit')],
    ['AUTO · unsupported', next('auto', { effort: null }, 'unsupported')],
    ['OFF', next('off', { level: null }, 'disabled')],
  ])('reads %s (%#)', async (text, facts) => {
    expect((await renderPlugin({ facts })).label()).toBe(text)
  })

  it("never shows another session's effort", async () => {
    const { switchTo, label, shows } = await renderPlugin({ facts: judged() })
    switchTo('session-2')
    expect(label()).toBe('…')
    await shows('AUTO')
  })
})

describe('the tooltip', () => {
  it('gives the reason, what a click does, and the shortcut', async () => {
    expect((await renderPlugin({ facts: judged() })).tooltip()).toEqual([
      'Sent high: it reads like ordinary work.',
      'Each message is judged as you type.',
      'Click for manual, in all sessions.',
      "Ctrl+Alt+. steps the next message's effort.",
    ])
  })

  it('says what a one-off really sends, and why', async () => {
    const changes = [
      { kind: 'once', to: 'max' },
      { kind: 'capped', asked: 'max', effort: 'high' },
    ]
    const { tooltip } = await renderPlugin({ facts: next('once', { level: 'max', effort: 'high', changes }) })
    expect(tooltip().slice(0, 3)).toEqual([
      'The next message gets high.',
      'This model has no max, so it goes down to high',
      "After it, the session's own choice applies again.",
    ])
  })

  it.each([false, true])("says when the host's chip disagrees (0.1 host: %s)", async (isOld) => {
    const { tooltip, chip } = await renderPlugin({ isOld, facts: { pick: 'high' } })
    expect(tooltip().join()).not.toContain('model chip')
    await act(async () => chip.setState({ current: { provider: 'p', model: 'm', reasoningEffort: 'max' } }))
    expect(tooltip()).toContain('The model chip says max, which is not what is sent.')
  })
})

describe('when the state cannot be read', () => {
  const phrase = { key: 'trouble.noModel', values: {} }
  it.each([
    ['en', networkDown, 'Offline', 'Check that DSH is running'],
    ['en', hostPage, 'Offline', 'Check that DSH is running'],
    ['en', () => fail(403), 'Access refused', 'Sign in again'],
    ['en', () => fail(500, { error: 'disk on fire' }), 'Error', '(HTTP 500): disk on fire'],
    ['en', () => new Response('', { status: 500 }), 'Error', '(HTTP 500).'],
    ['zh', () => fail(500, { error: 'the host names no model', phrase }), '出错了', 'DSH 还没有选定模型'],
  ])('names the cause (%#)', async (language, route, text, help) => {
    const { label, tooltip } = await renderPlugin({ language, routes: { 'GET state': route } })
    expect(label()).toBe(text)
    expect(tooltip()[0]).toContain(help)
  })

  it.each(['focus', 'typing', 'waiting'])('recovers on %s', async (cue) => {
    const ui = await renderPlugin({ routes: { 'POST preview': () => fail(500) } })
    const pass = stopClock()
    ui.routes['GET state'] = networkDown
    await ui.refocus()
    await pass(0)
    expect(ui.label()).toBe('Offline')
    ui.routes['GET state'] = ui.backend['GET state']
    if (cue === 'focus') await ui.refocus()
    if (cue === 'typing') ui.type('hello')
    await pass(cue === 'waiting' ? 5000 : 200)
    await pass(0)
    await pass(0)
    expect(ui.label()).not.toBe('Offline')
  })
})

describe('a click', () => {
  it('flips to manual, and Undo flips back', async () => {
    const { user, capsule, shows, press, status, facts } = await renderPlugin()
    await user.click(capsule())
    await shows('MANUAL · high')
    await waitFor(() => expect(status()).toContain('Manual in all sessions'))
    await press('Undo')
    await shows('AUTO')
    expect(facts.mode).toBe('auto')
  })

  it("clears this session's picks without touching the mode, and Undo brings both back", async () => {
    const ui = await renderPlugin({ facts: { pick: 'low', view: makeView({ once: 'max' }) } })
    await ui.user.click(ui.capsule())
    await ui.shows('AUTO')
    await ui.press('Undo')
    await ui.shows('ONCE · max')
    expect(ui.facts.pick).toBe('low')
    expect(ui.posted().filter(({ mode }) => mode)).toEqual([])
  })

  it('made twice on a pin is undone as one', async () => {
    const { user, capsule, shows, press, facts } = await renderPlugin({ facts: { pick: 'low' } })
    await user.dblClick(capsule())
    await shows('MANUAL · high')
    await press('Undo')
    await shows('MANUAL · low')
    expect(facts.mode).toBe('auto')
  })

  it('is pending, and not in force, until it is saved', async () => {
    const { capsule, label, routes, backend } = await renderPlugin()
    const pass = stopClock()
    const { route, waiting } = delayed(backend['POST mode'])
    routes['POST mode'] = route
    fireEvent.click(capsule())
    expect(label()).toBe('AUTO')
    await pass(300)
    expect(label()).toBe('Saving…')
    waiting[0]()
    await pass(10)
    await pass(10)
    expect(label()).toBe('MANUAL · high')
  })

  it('that fails gives the cause in that session only, and can be tried again', async () => {
    const ui = await renderPlugin({ routes: { 'POST mode': () => fail(500, { error: 'ENOSPC' }) } })
    await ui.user.click(ui.capsule())
    await ui.shows('Switch failed')
    expect(ui.status()).toMatch(/not saved.*ENOSPC/)
    ui.switchTo('session-2')
    await ui.shows('AUTO')
    expect(ui.status()).toBe('')
    ui.switchTo('session-1')
    ui.routes['POST mode'] = ui.backend['POST mode']
    await ui.press('Retry')
    await ui.shows('MANUAL · high')
  })

  it('offers Undo for a few seconds, and for as long as it has the focus', async () => {
    const { capsule, status } = await renderPlugin()
    const pass = stopClock()
    fireEvent.click(capsule())
    await pass(10)
    await pass(10)
    act(() => screen.getByRole('button', { name: 'Undo' }).focus())
    await pass(30_000)
    expect(status()).toContain('Undo')
    act(() => capsule().focus())
    await pass(7000)
    expect(status()).toBe('')
  })

  it('is no longer offered for Undo once another browser has chosen otherwise', async () => {
    const { user, capsule, facts, refocus, status, shows } = await renderPlugin()
    await user.click(capsule())
    await screen.findByRole('button', { name: 'Undo' })
    facts.mode = 'auto'
    await refocus()
    await waitFor(() => expect(status()).toBe(''))
    facts.mode = 'manual'
    await refocus()
    await shows('MANUAL · high')
    expect(status()).toBe('')
  })

  it.each<Partial<Facts>>([
    next('off', { level: null }, 'disabled'),
    { ...next('env', { level: 'low' }), shared: { env: 'low' } },
  ])('opens the popover where the mode has no say (%#)', async (facts) => {
    const { user, capsule, posted } = await renderPlugin({ facts })
    await user.click(capsule())
    expect(screen.queryByRole('dialog')).not.toBeNull()
    expect(posted()).toEqual([])
  })
})

describe('a running turn', () => {
  const max = makeChoice({ level: 'max' })
  const running = () => ({
    rows: [makeRow({ tier: 'max', outcome: 'running' })],
    view: makeView({ running: { turn: 1, sent: max, next: max, canHurry: true } }),
  })

  it('can be hurried, which says when it takes effect and can be undone', async () => {
    const { press, shows, status, posted, tooltip } = await renderPlugin({ facts: running() })
    await press('Hurry')
    await shows('HURRY · max → low')
    await waitFor(() => expect(status()).toContain('The rest of this turn gets low, from the next request.'))
    expect(tooltip()[0]).toBe('The current request runs on max. The next one gets low.')
    expect(screen.queryByRole('button', { name: 'Hurry' })).toBeNull()
    await press('Undo')
    await shows('AUTO · max')
    expect(posted()).toEqual([{ hurry: true }, { hurry: false }])
  })

  it('does not go manual when the second half of a double click on Hurry lands on the capsule', async () => {
    const { press, shows, capsule, posted } = await renderPlugin({ facts: running() })
    await press('Hurry')
    await shows('HURRY · max → low')
    fireEvent.click(capsule(), { detail: 2 })
    expect(posted()).toEqual([{ hurry: true }])
  })

  it('is followed while the host shows no progress, and not after it ends', async () => {
    const { facts, host, label, tooltip, sent } = await renderPlugin()
    const pass = stopClock()
    host({ running: true })
    await pass(10)
    facts.rows = [risenRow]
    facts.view.running = { turn: 1, sent: makeChoice(), next: makeChoice(), canHurry: true }
    await pass(1500)
    await pass(0)
    expect(label()).toBe('AUTO · high')
    expect(tooltip()[0]).toContain('low → high at step 4')
    facts.view.running = null
    host({ running: false })
    await pass(10)
    const asked = sent('GET state').length
    await pass(60_000)
    expect(sent('GET state')).toHaveLength(asked)
  })
})

describe('the shortcut', () => {
  const keys = { code: 'Period', key: '.', ctrlKey: true, altKey: true }
  const strike = (more = {}, target: Element = screen.getByRole('textbox')) =>
    fireEvent.keyDown(target, { ...keys, ...more })

  it.each<[Facts['pick'], (string | null)[]]>([
    [null, ['low', 'high', 'max', null]],
    ['high', ['max', 'low', null]],
  ])('steps the next message round the tiers and back to the pick %s', async (pick, round) => {
    const { posted, facts } = await renderPlugin({ facts: { pick } })
    round.forEach(() => strike())
    await waitFor(() => expect(posted()).toEqual(round.map((tier) => ({ pick: tier, once: true }))))
    expect(facts.pick).toBe(pick)
  })

  it('leaves input methods, AltGr, other chords and other fields alone', async () => {
    const { posted } = await renderPlugin()
    const others = [{ isComposing: true }, { modifierAltGraph: true }, { altKey: false }, { shiftKey: true }]
    expect([...others.map((more) => strike(more)), strike({}, document.body)]).not.toContain(false)
    expect(posted()).toEqual([])
  })

  it('does nothing on a model without efforts', async () => {
    const { posted } = await renderPlugin({ facts: { view: makeView({ model: noEfforts }) } })
    strike()
    expect(posted()).toEqual([])
  })
})
