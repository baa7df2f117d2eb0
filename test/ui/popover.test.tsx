import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import {
  heldRow,
  holdWords,
  makeChoice,
  makeRow,
  makeView,
  manyRows,
  noEfforts,
  risenRow,
  topOnly,
} from './fixtures.ts'
import { networkDown, renderPlugin } from './host.tsx'
import { delayed } from './network.ts'
import { stopClock } from './render.tsx'

const [SESSION, MESSAGE] = ['This session', 'Next message']
const offPeak = { name: 'offpeak', until: null, cap: null } as const

async function opened(facts = {}) {
  const ui = await renderPlugin({ facts })
  const dialog = await ui.open()
  const saved = () => waitFor(() => expect(dialog.textContent).not.toContain('Saving…'))
  const choose = (scope: string, name: string) => ui.user.click(ui.radio(scope, name)).then(saved)
  return { ...ui, dialog, saved, choose, text: () => dialog.textContent }
}

const listed = () => within(screen.getByRole('list', { name: 'History' })).getAllByRole('button')

describe('the picker', () => {
  it.each([
    [SESSION, MESSAGE],
    [MESSAGE, SESSION],
  ])('keeps a pick for %s when one for %s follows', async (first, second) => {
    const { choose, checked } = await opened()
    await choose(first, 'low')
    await choose(second, 'max')
    expect([checked(first), checked(second)]).toEqual(['low', 'max'])
  })

  it.each([
    [MESSAGE, 'Same', { pick: null, once: true }],
    [SESSION, 'No pin', { pick: null, once: false }],
  ])('clears only the pick for %s, also in manual mode', async (scope, name, change) => {
    const { choose, posted } = await opened({ mode: 'manual', pick: 'low', view: makeView({ once: 'max' }) })
    await choose(scope, name)
    expect(posted()).toEqual([change])
  })

  it('changes nothing while the arrow keys pass, and chooses on Space', async () => {
    const { user, radio, posted, saved } = await opened({ pick: 'low' })
    act(() => radio(SESSION, 'low').focus())
    await user.keyboard('{ArrowLeft}{ArrowLeft}{ArrowRight}{End}')
    expect(posted()).toEqual([])
    await user.keyboard(' ')
    await saved()
    expect(posted()).toEqual([{ pick: 'max', once: false }])
  })

  it.each([null, 'low', 'own'])('undoes a pin made over %s', async (pick) => {
    const { choose, press, saved, facts, dialog } = await opened({ pick })
    await choose(SESSION, 'max')
    await press('Undo')
    await saved()
    expect(facts.pick).toBe(pick)
    expect(dialog.contains(document.activeElement)).toBe(true)
  })

  it('marks a pick as pending, and the old one as in force, until it is saved', async () => {
    const { user, radio, checked, routes, backend, text } = await opened({ pick: 'low' })
    const { route, waiting } = delayed(backend['POST mode'])
    routes['POST mode'] = route
    await user.click(radio(SESSION, 'max'))
    expect([checked(SESSION), radio(SESSION, 'max').ariaBusy]).toEqual(['low', 'true'])
    expect(text()).toContain('Saving…')
    waiting[0]()
    await waitFor(() => expect(checked(SESSION)).toBe('max'))
  })

  it('keeps the old pick when the new one cannot be saved, and says so', async () => {
    const { choose, checked, routes } = await opened({ pick: 'low' })
    routes['POST mode'] = networkDown
    await choose(SESSION, 'max')
    expect(screen.getByRole('alert').textContent).toContain('The change was not saved.')
    expect(checked(SESSION)).toBe('low')
  })

  it.each([
    [{ model: topOnly }, 'low → xhigh re-reads 180k'],
    [{ period: offPeak }, 'low +$0.03'],
  ])('says what else a tier means here, in money where the price is known (%#)', async (view, name) => {
    const { radio } = await opened({ view: makeView({ ...view, missTokens: { low: 180_000, high: 0, max: 0 } }) })
    expect(radio(SESSION, /^low/).textContent).toBe(name)
    expect(radio(SESSION, /^max/).textContent).toBe('max')
  })

  it('shows a pause for thinking off as no Auto, which then resumes', async () => {
    const next = makeChoice({ source: 'menu', level: null, effort: null, changes: [{ kind: 'thinking-off' }] })
    const { checked, choose, posted } = await opened({ view: makeView({ source: 'menu', next }) })
    expect(checked(SESSION)).toBeUndefined()
    await choose(SESSION, 'Auto')
    expect(posted()).toEqual([{ pick: null, once: false }])
  })

  it("says when the model menu's tick is not the effort that manual mode sends", async () => {
    const { chip, text } = await opened({ mode: 'manual' })
    expect(text()).not.toContain('ticks')
    await act(async () => chip.setState({ current: { provider: 'p', model: 'm', reasoningEffort: 'max' } }))
    expect(text()).toContain('model menu ticks max, but your own effort is high')
  })

  it('drops a hold in one click, and takes that back', async () => {
    const { status, press, posted, saved } = await opened({
      view: makeView({ hold: heldRow.changes[0], period: offPeak }),
    })
    expect(status()).toContain(holdWords)
    await press('Drop now')
    await press('Cancel')
    await saved()
    expect(posted()).toEqual([{ drop: true }, { drop: false }])
    expect(status()).toContain(holdWords)
  })

  it.each(['settings.yaml', 'cordis.patch.yml'])(
    'gives way to a line for %s on a model with no efforts',
    async (file) => {
      const { text, press } = await opened({ view: makeView({ model: noEfforts }), shared: { hostSettings: file } })
      expect(screen.queryByRole('radiogroup')).toBeNull()
      expect(text()).toContain(file)
      await press('Copy')
      expect(await navigator.clipboard.readText()).toBe('reasoningEfforts: { low: low, high: high, max: max }')
    },
  )
})

it('flips the shared mode and leaves the pin alone', async () => {
  const { user, saved, posted } = await opened({ pick: 'low' })
  await user.click(screen.getByRole('switch', { name: 'Auto mode' }))
  await saved()
  expect(posted()).toEqual([{ mode: 'manual' }])
})

it('names AUTO_EFFORT in place of the switch that it overrides', async () => {
  const { text } = await opened({ shared: { env: 'max' } })
  expect(text()).toContain('AUTO_EFFORT=max')
  expect(screen.queryByRole('switch')).toBeNull()
})

it('closes on Escape and hands the focus back, unless an input method wants the key', async () => {
  const { dialog, user } = await opened()
  fireEvent.keyDown(dialog, { key: 'Escape', isComposing: true })
  expect(dialog.isConnected).toBe(true)
  await user.keyboard('{Escape}')
  expect(dialog.isConnected).toBe(false)
  expect(document.activeElement.ariaLabel).toBe('Effort options and history')
})

describe('the history', () => {
  it('lists turns newest first, each with its course and how it ended', async () => {
    await opened({
      rows: [risenRow, makeRow({ turn: 2, outcome: 'stopped' }), makeRow({ turn: 3, outcome: 'failed', task: '' })],
    })
    expect(listed().map((row) => row.textContent)).toEqual([
      expect.stringContaining('(no text) high · failed'),
      expect.stringContaining('high · stopped'),
      expect.stringContaining('low → high'),
    ])
    screen.getByRole('img', { name: 'Effort per turn, oldest first: low → high, high, high' })
  })

  it('lists subagents under their turn', async () => {
    const child = {
      session: 'c',
      task: 'Find the file',
      tier: 'low',
      source: 'parent',
      provider: 'p',
      model: 'm',
      effort: 'low',
    }
    await opened({ rows: [makeRow({ children: [child] })] })
    expect(screen.getByRole('list', { name: 'Subagents' }).textContent).toBe(
      'Find the file low Subagent · Chosen by the parent agent · m',
    )
  })

  it('loads older rows on demand, follows a new turn, and forgets them when they are cleared', async () => {
    const { press, facts, refocus, text } = await opened({ rows: manyRows(30) })
    expect(listed()).toHaveLength(20)
    await press('Show older')
    await waitFor(() => expect(listed()).toHaveLength(30))
    facts.rows = manyRows(31)
    await refocus()
    await waitFor(() => expect(listed()).toHaveLength(31))
    facts.rows = []
    await refocus()
    await waitFor(() => expect(text()).toContain('No turns yet'))
  })

  it('says so when older rows cannot be loaded, and keeps the rest', async () => {
    const { press, routes, backend } = await opened({ rows: manyRows(30) })
    routes['GET state'] = (call) => (call.query.before ? networkDown() : backend['GET state'](call))
    await press('Show older')
    await screen.findByRole('alert')
    expect(listed()).toHaveLength(20)
    routes['GET state'] = backend['GET state']
    await press('Retry')
    await waitFor(() => expect(listed()).toHaveLength(30))
  })
})

describe('the footer', () => {
  it('counts down to the next price period, then asks for it', async () => {
    const ui = await renderPlugin()
    const pass = stopClock()
    ui.facts.view.period = { name: 'peak', until: Date.now() / 1000 + 120, cap: 'high' }
    fireEvent.click(screen.getByRole('button', { name: /options and history/ }))
    await pass(10)
    expect(screen.getByRole('dialog').textContent).toContain('peak hours end in 2 min · capped at high')
    ui.facts.view.period = offPeak
    await pass(135_000)
    expect(screen.getByRole('dialog').textContent).toContain('off-peak hours')
  })

  it.each([
    ['remote', 'https://judge.example/v1?key=secret', null, 'to be judged at judge.example. Drafts never do.'],
    ['remote', 'http://10.0.0.2:8080', null, 'unencrypted (http)'],
    ['model', '', 2e9, 'paused until'],
  ])('says who else judges (%#)', async (by, judgeUrl, pausedUntil, words) => {
    const { text } = await opened({ shared: { judgeUrl, opinion: { by, pausedUntil } } })
    expect(text()).toContain(words)
    expect(text()).not.toContain('secret')
  })
})

it('shows the newest fault, the others on demand, ignored settings and a lost command', async () => {
  const faults = ['first', 'second'].map((detail, ts) => ({ part: 'store', detail, ts }))
  const { text, press } = await opened({ shared: { faults, problems: 2, command: 'auto-effort' } })
  expect(text()).toMatch(/storage: second.*2 settings have problems.*Another plugin owns \/effort. Use \/auto-effort/)
  expect(text()).not.toContain('first')
  await press('1 more')
  expect(text()).toContain('storage: first')
})

it('shows the history when the server cannot describe the session', async () => {
  const { routes, backend, refocus, label } = await opened({ rows: [makeRow()] })
  routes['GET state'] = (call) => ({ ...backend['GET state'](call), session: undefined })
  await refocus()
  await waitFor(() => expect(label()).toBe('fault'))
  expect(listed()).toHaveLength(1)
})

it('leads to the settings and back, and the focus follows', async () => {
  const { press } = await opened()
  await press('Settings')
  expect(document.activeElement.ariaLabel).toBe('Back')
  await press('Back')
  expect(document.activeElement.ariaLabel).toBe('Settings')
})
