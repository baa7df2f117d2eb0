import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { type Facts, sessionId } from './backend.ts'
import { heldRow, holdWords, makeRow, makeUsage, makeView, manyRows, noEfforts, topOnly } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { fail, hostPage } from './network.ts'
import { stopClock } from './render.tsx'

async function open(facts: Partial<Facts> = {}) {
  const plugin = await renderPlugin({ facts })
  const dialog = await plugin.open()
  const click = (role: string, name: string | RegExp) => plugin.user.click(within(dialog).getByRole(role, { name }))
  return { ...plugin, dialog, click, saved: () => plugin.sent('POST mode').map(({ body }) => body) }
}

const tierRadios = () =>
  within(screen.getByRole('radiogroup', { name: 'Effort' })).getAllByRole<HTMLInputElement>('radio')
const checkedTier = () => tierRadios().find((radio) => radio.checked)?.value
const tasks = () =>
  [...document.querySelectorAll('.ae-history > li > button > :first-child')].map((task) => task.textContent)

describe('the picker', () => {
  it('names the effort of each tier on this model, and what a pick would re-read', async () => {
    await open({ view: makeView({ model: topOnly, missTokens: { low: 0, high: 0, max: 180_000 } }) })
    expect(tierRadios().map((radio) => radio.closest('label')!.textContent!.trim())).toEqual([
      'Auto per turn',
      'low up to xhigh',
      'high up to xhigh',
      'max sends max re-reads 180k',
    ])
    expect(checkedTier()).toBe('auto')
  })

  it('pins the session, and Auto clears the pin', async () => {
    const { click, label, saved } = await open()
    await click('radio', /^max/)
    expect([label(), checkedTier()]).toEqual(['MANUAL · max', 'max'])
    await click('radio', /^Auto/)
    await waitFor(() =>
      expect(saved()).toEqual([
        { session: sessionId, pick: 'max', once: false },
        { mode: 'auto', session: sessionId, pick: null },
      ]),
    )
  })

  it('picks for the next message over a pin, and cancels only that', async () => {
    const { click, label, facts } = await open({ pick: 'low' })
    await click('radio', 'Next message')
    await click('radio', /^max/)
    expect(label()).toBe('ONCE · max')
    await click('button', 'Cancel')
    await waitFor(() => expect([label(), facts.pick, facts.view.once]).toEqual(['MANUAL · low', 'low', null]))
  })

  it('explains what a re-read is', async () => {
    await open({ view: makeView({ missTokens: { low: 180_000, high: 0, max: 0 } }) })
    expect(screen.getByRole('radiogroup', { name: 'Effort', description: /its own cache/ })).toBeTruthy()
  })

  it.each([null, 'low', 'own'] as const)('moves a fresh pick to another scope and back, over %s', async (before) => {
    const { click, facts } = await open({ pick: before })
    await click('radio', /^high/)
    await click('radio', /^max/)
    await click('radio', 'Next message')
    await waitFor(() => expect([facts.pick, facts.view.once, checkedTier()]).toEqual([before, 'max', 'max']))
    await click('radio', 'This session')
    await waitFor(() => expect([facts.pick, facts.view.once, checkedTier()]).toEqual(['max', null, 'max']))
  })

  it('rolls back a pick that was not saved, and gives the cause', async () => {
    const { click, routes } = await open()
    routes['POST mode'] = () => fail(500, { error: 'ENOSPC' })
    await click('radio', /^max/)
    expect((await screen.findByRole('alert')).textContent).toMatch(/rolled back. ENOSPC/)
    expect(checkedTier()).toBe('auto')
  })

  it('explains a pause by the model menu, and resumes in one click', async () => {
    const { click, dialog, label } = await open({ pick: 'own' })
    expect(dialog.textContent).toContain('pauses auto for this session')
    expect(checkedTier()).toBeUndefined()
    await click('button', 'Resume auto')
    expect(label()).toBe('AUTO · waiting')
  })

  it('explains a hold, and lifts it in one click', async () => {
    const { click, dialog, saved } = await open({ rows: [heldRow] })
    expect(within(dialog).getByRole('status').textContent).toContain(holdWords)
    await click('button', 'Drop now')
    expect(within(dialog).getByRole('status').textContent).toMatch(/hold is lifted/)
    await waitFor(() => expect(saved()).toEqual([{ session: sessionId, drop: true }]))
  })

  it('says nothing of a hold that the turn rose past', async () => {
    const { dialog, label } = await open({ rows: [{ ...heldRow, level: 'max', effort: 'max' }] })
    expect(label()).toBe('AUTO · max')
    expect(within(dialog).queryByRole('button', { name: 'Drop now' })).toBeNull()
  })

  it('gives way to the lines to paste on a model with no efforts', async () => {
    const { dialog, click } = await open({ view: makeView({ model: noEfforts }) })
    expect(dialog.querySelector('pre')!.textContent).toMatch(/^reasoningEfforts:\n {2}low: low/)
    expect(screen.queryByRole('radiogroup', { name: 'Effort' })).toBeNull()
    await click('button', 'Copy')
    expect(await navigator.clipboard.readText()).toBe(dialog.querySelector('pre')!.textContent)
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('denied'))
    await click('button', 'Copied')
    await screen.findByRole('button', { name: 'Select it to copy' })
  })
})

it('flips the shared mode and leaves the pin alone', async () => {
  const { click, saved } = await open({ pick: 'max' })
  await click('switch', 'Auto in all sessions')
  await waitFor(() => expect(saved()).toEqual([{ mode: 'manual' }]))
})

describe('the history', () => {
  it('says what to do when it is empty', async () => {
    expect((await open()).dialog.textContent).toContain('Send a message')
  })

  it('says that it is loading', async () => {
    const { routes, switchTo, open: openPopover } = await renderPlugin()
    routes['GET state'] = () => new Promise(() => {})
    switchTo('session-2')
    expect((await openPopover()).textContent).toContain('Loading…')
  })

  it('lists turns newest first under a chart, with the verdict where it differs', async () => {
    const pinned = makeRow({ turn: 2, task: '', tier: 'low', source: 'pick', level: 'max', effort: 'max' })
    await open({ rows: [makeRow(), pinned] })
    expect(tasks()).toEqual(['(no text)', 'Add a test for the parser'])
    expect(screen.getByRole('img', { name: 'Effort per turn, oldest first: high, max' })).toBeTruthy()
    expect(screen.getByRole('button', { name: /no text/ }).textContent).toMatch(
      /max .*\d\d:\d\d · judged low · Pinned for this session · deepseek-v4-flash$/,
    )
  })

  it('explains the special bars, and opens the row of a bar that is clicked', async () => {
    const { dialog, user } = await open({ rows: [heldRow, makeRow({ turn: 2, task: 'Later' })] })
    expect(dialog.querySelector('.ae-chart p')!.textContent).toBe('kept for the cache')
    await user.click(dialog.querySelector('.ae-chart-bars i')!)
    expect(within(dialog).getByRole('button', { expanded: true }).textContent).toMatch(
      /judged low · kept for the cache/,
    )
  })

  it('opens a row to its reasons and usage, and lists its children', async () => {
    const child = {
      session: 'c',
      task: 'Find callers',
      provider: 'p',
      model: 'small',
      tier: 'low',
      effort: 'medium',
    } as const
    const row = makeRow({
      usage: makeUsage('high', 1234, { cacheReadTokens: null }),
      children: [{ ...child, source: 'parent' }],
    })
    const { click, dialog } = await open({ rows: [row] })
    expect(screen.getByRole('list', { name: 'Subagents' }).textContent).toBe(
      'Find callers medium Subagent · Chosen by the parent agent · small',
    )
    await click('button', /Add a test/)
    expect(screen.getByRole('img', { name: 'Score 3; high from 3, max from 6' })).toBeTruthy()
    expect(dialog.textContent).toContain('Output 1.23k tokens · cache hit unknown · 2.0 s')
  })

  it('loads older rows on demand, and keeps them when a new turn arrives', async () => {
    const { click, facts, refocus } = await open({ rows: manyRows(45) })
    expect(tasks()).toHaveLength(20)
    await click('button', 'Show older')
    await waitFor(() => expect(tasks().length).toBe(40))
    await click('button', 'Show older')
    await waitFor(() => expect(tasks().length).toBe(45))
    facts.rows = manyRows(46)
    await refocus()
    await waitFor(() => expect(tasks()).toEqual(facts.rows.map(({ task }) => task).toReversed()))
    expect(screen.queryByRole('button', { name: 'Show older' })).toBeNull()
  })

  it('says so when older rows cannot be loaded, and keeps the rest', async () => {
    const { click, routes } = await open({ rows: manyRows(30) })
    routes['GET state'] = hostPage
    await click('button', 'Show older')
    expect((await screen.findByRole('alert')).textContent).toBe('Older turns could not be loaded.')
    expect(tasks()).toHaveLength(20)
  })

  it('forgets the older pages when the history is cleared', async () => {
    const { click, facts, refocus } = await open({ rows: manyRows(30) })
    await click('button', 'Show older')
    await waitFor(() => expect(tasks().length).toBe(30))
    facts.rows = facts.rows.slice(-1)
    await refocus()
    await waitFor(() => expect(tasks()).toEqual(['message 30']))
  })
})

describe('the footer', () => {
  it('counts down to the next period, then asks for it', async () => {
    const period = { name: 'peak', until: Date.now() / 1000 + 80 * 60 + 10, cap: 'high' } as const
    const { facts } = await renderPlugin({ facts: { view: makeView({ period }) } })
    const pass = stopClock()
    period.until = Date.now() / 1000 + 80 * 60
    const footer = () => document.querySelector('.ae-footer')!.textContent
    fireEvent.click(document.querySelector('.ae-capsule-more')!)
    await pass(0)
    expect(footer()).toBe('DeepSeek peak hours end in 1 h 20 min · capped at high')
    await pass(75 * 60_000)
    expect(footer()).toContain('end in 5 min')
    facts.view.period = { name: 'offpeak', until: period.until + 2 * 86_400, cap: 'high' }
    await pass(5 * 60_000)
    await pass(0)
    expect(footer()).toBe('DeepSeek off-peak hours end in 2 d 0 h')
  })

  it.each([
    ['http://127.0.0.1:8765/judge', false],
    ['http://localhost/judge', false],
    ['http://[::1]:8765/judge', false],
    ['https://judge.example/v1?key=secret', false],
    ['http://judge.example/v1?key=secret', true],
    ['http://127.0.0.1.example/judge', true],
  ])('says that messages go to %s; unencrypted: %s', async (judgeUrl, plain) => {
    const { textContent } = (await open({ shared: { judgeUrl } })).dialog
    expect(textContent).toContain(`judged at ${new URL(judgeUrl).host}`)
    expect(textContent!.includes('unencrypted')).toBe(plain)
    expect(textContent).not.toContain('secret')
  })
})

it('shows the newest fault, and the others on demand', async () => {
  const faults = ['first', 'second', 'third'].map((detail, ts) => ({ part: 'store', detail, ts }) as const)
  const { click, dialog } = await open({ shared: { faults } })
  const shown = () => dialog.textContent!.match(/(?<=storage: )\w+/g)
  expect(shown()).toEqual(['third'])
  await click('button', '2 more')
  expect(shown()).toEqual(['third', 'second', 'first'])
})

it('shows the history and the fault when the server cannot describe the session', async () => {
  const state = { mode: 'auto', language: 'auto', judgeUrl: '', problems: 0, sessions: { [sessionId]: [makeRow()] } }
  const faults = [{ part: 'host', detail: 'no such model', ts: 1 }]
  const plugin = await renderPlugin({ routes: { 'GET state': () => ({ ...state, faults }) } })
  expect((await plugin.open()).textContent).toContain('no such model')
  expect([plugin.label(), tasks()]).toEqual(['AUTO · high', ['Add a test for the parser']])
})

it('lists faults and config problems, with a way into the settings and back', async () => {
  const faults = [{ part: 'store', detail: 'EACCES', ts: 1 }] as const
  const { click, dialog, tooltip } = await open({ shared: { faults: [...faults], problems: 2 } })
  for (const line of ['Fault in storage: EACCES', '2 settings have problems and are ignored']) {
    expect(dialog.textContent).toContain(line)
    expect(tooltip()).toContain(line)
  }
  await click('button', 'Review')
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Back' }))
  await click('button', 'Back')
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Settings' }))
})

describe('a button that its own press removes', () => {
  it.each<[string, Partial<Facts>]>([
    ['Resume auto', { pick: 'max' }],
    ['Cancel', { view: makeView({ once: 'max' }) }],
    ['Drop now', { rows: [heldRow] }],
  ])('leaves the focus on the status after %s', async (name, facts) => {
    const { click, dialog } = await open(facts)
    await click('button', name)
    expect(document.activeElement).toBe(within(dialog).getByRole('status'))
  })

  it('leaves the focus in the popover after Retry', async () => {
    const plugin = await renderPlugin({ routes: { 'GET state': hostPage } })
    const dialog = await plugin.open()
    const retry = await screen.findByRole('button', { name: 'Retry' })
    Object.assign(plugin.routes, plugin.backend)
    await plugin.user.click(retry)
    await screen.findByRole('switch')
    expect(document.activeElement).toBe(dialog)
  })
})
