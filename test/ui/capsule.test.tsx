import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import type { Tier } from '../../server/http/wire.ts'
import { type Facts, sessionId } from './backend.ts'
import { heldRow, holdWords, makeRow, makeView, noEfforts, topOnly } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { delayed, fail, hostPage } from './network.ts'
import { stopClock } from './render.tsx'

const raised = makeRow({ tier: 'low', effort: 'xhigh', provider: 'other', model: 'top-only' })
const marked = makeRow({ source: 'once', level: 'max', effort: 'max' })
const faulted = makeRow({ source: 'fault', level: null, changes: [{ kind: 'fault', part: 'judge', detail: 'boom' }] })

describe('the label', () => {
  it.each<[string, string, Partial<Facts>]>([
    ['AUTO · waiting', '自动 · 待判定', {}],
    ['AUTO · low', '自动 · 低', { rows: [makeRow({ tier: 'low' })] }],
    ['AUTO · high', '自动 · 高', { rows: [makeRow({ tier: 'high' })] }],
    ['AUTO · max', '自动 · MAX', { rows: [makeRow({ tier: 'max' })] }],
    ['AUTO · low → xhigh', '自动 · 低 → xhigh', { rows: [raised], view: makeView({ model: topOnly }) }],
    ['AUTO · kept high', '自动 · 保持高', { rows: [heldRow] }],
    ['AUTO · set · max', '自动 · 已指定 · MAX', { view: makeView({ source: 'explicit', ownEffort: 'max' }) }],
    ['AUTO · unsupported', '自动 · 不支持', { view: makeView({ model: noEfforts }) }],
    ['AUTO · fault', '自动 · 故障', { rows: [faulted] }],
    ['ONCE · max', '单次 · MAX', { rows: [marked] }],
    ['AUTO · waiting', '自动 · 待判定', { rows: [marked], view: makeView({ model: topOnly }) }],
    ['ONCE · low', '单次 · 低', { mode: 'manual', view: makeView({ once: 'low' }) }],
    ['MANUAL', '手动', { mode: 'manual', rows: [makeRow()] }],
    ['MANUAL · high', '手动 · 高', { pick: 'high', rows: [marked] }],
    ['MANUAL · off', '手动 · off', { pick: 'own', view: makeView({ ownEffort: 'off' }) }],
    ['OFF', '已关闭', { pick: 'max', view: makeView({ source: 'off' }) }],
  ])('reads %s, and %s', async (english, chinese, facts) => {
    const { label, locale } = await renderPlugin({ facts })
    expect(label()).toBe(english)
    locale.active = 'zh'
    locale.changed()
    await waitFor(() => expect(label()).toBe(chinese))
  })

  it('waits again after a change of model, and still tells what was last sent', async () => {
    const { label, tooltip } = await renderPlugin({ facts: { rows: [makeRow()], view: makeView({ model: topOnly }) } })
    expect(label()).toBe('AUTO · waiting')
    expect(tooltip()).toContain('Last sent: high on deepseek-v4-flash')
  })

  it("never shows another session's effort", async () => {
    const { label, switchTo } = await renderPlugin({ facts: { rows: [makeRow({ tier: 'max' })] } })
    switchTo('session-2')
    expect(label()).toBe('…')
    await waitFor(() => expect(label()).toBe('AUTO · waiting'))
  })

  it('shows a marker that was used in manual mode, until the choices change', async () => {
    const { label, facts, host, refocus } = await renderPlugin({ facts: { mode: 'manual' } })
    facts.rows.push(marked)
    host({ running: true })
    await waitFor(() => expect(label()).toBe('ONCE · max'))
    facts.pick = 'low'
    await refocus()
    await waitFor(() => expect(label()).toBe('MANUAL · low'))
  })
})

it('says in the tooltip what was sent, why, and that the mode is shared', async () => {
  const row = { ...heldRow, reasons: [{ id: 'gone-since', weight: 0, words: [] }] }
  const { tooltip } = await renderPlugin({ facts: { rows: [row] } })
  expect(tooltip()).toEqual([
    'Last sent: high on deepseek-v4-flash',
    'Judged low: gone-since',
    holdWords,
    'Click for manual. All sessions share the mode.',
  ])
})

it.each<[Tier, Record<string, number>, string]>([
  ['max', { baseline: 3.5, wording: 3, up: 1, down: -2, top: 2, least: 0.5 }, 'Judged max: top; up'],
  ['low', { baseline: 3.5, wording: -3, up: 2, down: -1 }, 'Judged low: down'],
  ['low', { baseline: 3.5, wording: -2, up: 1 }, 'Judged low: It reads like an easy request'],
  ['high', { baseline: 3.5, down: -0.4 }, 'Judged high: It reads like ordinary work'],
  ['low', { rule: 2 }, 'Judged low: rule'],
  ['high', {}, 'Judged high'],
])('gives in the tooltip only reasons that speak for %s, of %j', async (tier, weights, line) => {
  const reasons = Object.entries(weights).map(([id, weight]) => ({ id, weight, words: [] }))
  const { tooltip } = await renderPlugin({ facts: { rows: [makeRow({ tier, reasons })] } })
  expect(tooltip()[1]).toBe(line)
})

describe('out of reach', () => {
  it.each([
    ['Offline', /restart it/, hostPage],
    ['Offline', /restart it/, () => Promise.reject(new TypeError('Failed to fetch'))],
    ['Access refused', /--trusted-host/, () => fail(403)],
    ['Access refused', /Sign in again/, () => new Response('', { status: 401 })],
  ])('reads %s in English without the dictionary, says what to do, and recovers', async (word, help, down) => {
    const plugin = await renderPlugin({ routes: { 'GET state': down, 'GET locale/en.json': down } })
    expect(plugin.label()).toBe(word)
    await plugin.user.click(plugin.capsule())
    expect((await screen.findByRole('alert')).textContent).toMatch(help)
    expect(document.body.textContent).not.toMatch(/\p{Script=Han}/u)
    expect(plugin.sent('POST mode')).toEqual([])

    Object.assign(plugin.routes, plugin.backend, { 'GET locale/en.json': () => import('../../locale/en.json') })
    await plugin.user.click(screen.getByRole('button', { name: 'Retry' }))
    await waitFor(() => expect(plugin.label()).toBe('AUTO · waiting'))
  })
})

describe('a click', () => {
  it('shows before the server has answered', async () => {
    const { capsule, label, routes } = await renderPlugin()
    routes['POST mode'] = () => new Promise(() => {})
    fireEvent.click(capsule())
    expect(label()).toBe('MANUAL')
  })

  it.each<Partial<Facts>>([
    { mode: 'manual' },
    { pick: 'max' },
    { pick: 'own' },
    { mode: 'manual', pick: 'low', view: makeView({ once: 'max' }) },
  ])('gives auto from %j, and Undo brings it all back', async (start) => {
    const { capsule, label, user, facts } = await renderPlugin({ facts: start })
    const saved = () => [facts.mode, facts.pick, facts.view.once]
    const [before, savedBefore] = [label(), saved()]
    await user.click(capsule())
    expect(label()).toBe('AUTO · waiting')
    await waitFor(() => expect(saved()).toEqual(['auto', null, null]))
    await user.click(screen.getByRole('button', { name: 'Undo' }))
    expect(label()).toBe(before)
    await waitFor(() => expect(saved()).toEqual(savedBefore))
  })

  it('offers Undo for a few seconds, and for as long as it has the focus', async () => {
    const { capsule } = await renderPlugin()
    const pass = stopClock()
    const undo = () => screen.queryByRole('button', { name: 'Undo' })
    fireEvent.click(capsule())
    await pass(5000)
    act(() => undo()!.focus())
    await pass(30_000)
    expect(undo()).not.toBeNull()
    act(() => capsule().focus())
    await pass(6000)
    expect(undo()).toBeNull()
  })

  it('no longer offers Undo once something else has been chosen', async () => {
    const { capsule, label, user, facts, refocus } = await renderPlugin({ facts: { mode: 'manual' } })
    await user.click(capsule())
    await waitFor(() => expect(facts.mode).toBe('auto'))
    expect(screen.getByRole('status').textContent).toContain('Undo')
    for (const [pick, shown] of [
      ['high', 'MANUAL · high'],
      [null, 'AUTO · waiting'],
    ] as const) {
      facts.pick = pick
      await refocus()
      await waitFor(() => expect(label()).toBe(shown))
      expect(screen.getByRole('status').textContent).toBe('')
    }
  })

  it.each<[Partial<Facts>, string]>([
    [{ pick: 'max' }, 'Click to put this session back on auto.'],
    [{ pick: 'max', mode: 'manual' }, 'Click for auto. All sessions share the mode.'],
  ])('from %j is announced with the sessions that it changes', async (facts, line) => {
    expect((await renderPlugin({ facts })).tooltip().at(-1)).toBe(line)
  })

  it('that fails says so for three seconds, with the mode rolled back', async () => {
    const { capsule, label } = await renderPlugin({ routes: { 'POST mode': () => fail(500) } })
    const pass = stopClock()
    fireEvent.click(capsule())
    await pass(0)
    expect(label()).toBe('Switch failed')
    expect(screen.getByRole('status').textContent).toBe('The change could not be saved, so it was rolled back.')
    await pass(2999)
    expect(label()).toBe('Switch failed')
    await pass(1)
    expect(label()).toBe('AUTO · waiting')
  })

  it('is saved in order with the clicks that follow it', async () => {
    const { capsule, label, routes, backend, sent } = await renderPlugin()
    const saves = delayed(backend['POST mode'])
    routes['POST mode'] = saves.route
    for (let i = 0; i < 3; i++) fireEvent.click(capsule())
    for (let i = 0; i < 3; i++) {
      await waitFor(() => expect(saves.waiting.length).toBe(i + 1))
      expect(label()).toBe('MANUAL')
      await act(async () => saves.waiting[i]())
    }
    expect(sent('POST mode').map(({ body }) => body)).toEqual([
      { mode: 'manual' },
      { mode: 'auto', session: sessionId, pick: null },
      { mode: 'manual' },
    ])
  })

  it('opens the popover instead when the plugin is off', async () => {
    const { capsule, user, sent } = await renderPlugin({ facts: { view: makeView({ source: 'off' }) } })
    await user.click(capsule())
    expect(await screen.findByRole('button', { name: 'Open settings' })).toBeTruthy()
    expect(sent('POST mode')).toEqual([])
  })
})

it('introduces itself once', async () => {
  const { user, switchTo, label } = await renderPlugin({ firstUse: true })
  expect(screen.getByRole('status').textContent).toMatch(/not the model chip/)
  await user.click(screen.getByRole('button', { name: 'Dismiss' }))
  switchTo('session-2')
  await waitFor(() => expect(label()).toBe('AUTO · waiting'))
  expect(screen.getByRole('status').textContent).toBe('')
})

it('needs no introduction after the popover was opened', async () => {
  const { open, user } = await renderPlugin({ firstUse: true })
  await open()
  await user.keyboard('{Escape}')
  expect(screen.getByRole('status').textContent).toBe('')
})

it('does not claim to pick efforts in manual mode', async () => {
  await renderPlugin({ firstUse: true, facts: { mode: 'manual' } })
  expect(screen.getByRole('status').textContent).toBe('')
})
