import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { delayed, fail, hostPage } from '../network.ts'
import { alertText, button, deliver, radio, renderPanel, tab, textbox, toggle } from './panel.tsx'

const description = (element: Element) =>
  element
    .getAttribute('aria-describedby')!
    .split(' ')
    .map((id) => document.getElementById(id)!.textContent)
    .join(' ')

it('shows a click before the server answers, then says that it is saved', async () => {
  const { user, routes } = await renderPanel()
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.click(radio('Ceiling', 'high'))
  expect(radio('Ceiling', 'high').checked).toBe(true)
  expect(screen.queryByText('Saved: Ceiling')).toBeNull()
  await deliver(held.waiting[0])
  expect((await screen.findByText('Saved: Ceiling')).getAttribute('role')).toBe('status')
})

it("resets one setting to the config's value, and keeps the focus in its row", async () => {
  const setup = { config: { ceiling: 'high' }, saved: { ceiling: 'max', floor: 'high' } }
  const { user, server } = await renderPanel(setup)
  await user.click(button('Reset to default: Ceiling'))
  await waitFor(() => expect(server.saved()).toEqual({ floor: 'high' }))
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Reset to default: Ceiling' })).toBeNull())
  expect(document.activeElement).toBe(radio('Ceiling', 'high'))
  expect(radio('Ceiling', 'high').checked).toBe(true)
})

it('counts the changes in a folded card', async () => {
  const { user } = await renderPanel({ saved: { escalateAfter: 1, escalateTo: 'max' } })
  await user.click(tab('Advanced'))
  expect(screen.getByText('2 changed').closest('summary')!.textContent).toMatch(/^During a turn/)
})

it.each([
  ['During a turn', 'Failures before raising', '三', '1–100'],
  ['Scoring', 'Score for max', '-1', '0–100'],
  ['Scoring', 'Score for high', '7', 'The score for high cannot be above the score for max.'],
  ['Remote judge', 'Address', 'localhost:8000', 'Use an address that starts with http:// or https://'],
])('explains a refused value at its field and keeps the text: %s, "%s"', async (card, name, typed, cause) => {
  const { unfold, enter, server } = await renderPanel()
  await unfold(card)
  await enter(name, typed)
  expect(await alertText()).toContain(cause)
  expect(description(textbox(name))).toContain(cause)
  expect([textbox(name).value, textbox(name).getAttribute('aria-invalid')]).toEqual([typed, 'true'])
  expect(server.saved()).toEqual({})
})

it('keeps refused text through a refetch and through closing the panel', async () => {
  const { user, unfold, enter, refocus } = await renderPanel()
  await unfold('During a turn')
  await enter('Failures before raising', '0')
  await alertText()
  await refocus()
  await user.dblClick(button('Open or close'))
  expect(textbox('Failures before raising').value).toBe('0')
  expect(await alertText()).toContain('1–100')
})

it('discards refused text for good, although leaving the field sent it again', async () => {
  const { user, unfold, routes } = await renderPanel()
  await unfold('During a turn')
  await user.type(textbox('Failures before raising'), 'x{Enter}')
  await alertText()
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.click(button('Discard'))
  await deliver(held.waiting[0])
  await waitFor(() => expect(textbox('Failures before raising').value).toBe('3'))
  expect(screen.queryByRole('alert')).toBeNull()
  expect(document.activeElement).toBe(textbox('Failures before raising'))
})

it.each([
  ['The plugin answered with an error (HTTP 500): The disk is full.', () => fail(500, { error: 'The disk is full.' })],
  ['The plugin is not answering.', hostPage],
  ['Access was refused.', () => fail(403)],
])('goes back and offers to retry after "%s"', async (cause, failing) => {
  const { user, routes, server } = await renderPanel()
  routes['POST settings'] = failing
  await user.click(toggle('Enabled'))
  expect(await alertText()).toContain(`Not saved. ${cause}`)
  expect(toggle('Enabled').checked).toBe(true)
  Object.assign(routes, server.routes)
  await user.click(button('Retry'))
  await waitFor(() => expect(server.saved()).toEqual({ enabled: false }))
})

it('saves quick clicks in order, and shows the last one throughout', async () => {
  const { user, routes, server } = await renderPanel()
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.click(radio('Ceiling', 'high'))
  await user.click(radio('Ceiling', 'low'))
  expect(held.waiting).toHaveLength(1)
  await deliver(held.waiting[0])
  await waitFor(() => expect(held.waiting).toHaveLength(2))
  expect(radio('Ceiling', 'low').checked).toBe(true)
  expect(server.saved()).toEqual({ ceiling: 'low' })
})

it('drops a reading that was made before a save', async () => {
  const { user, routes, refocus } = await renderPanel()
  const held = delayed(routes['GET settings'])
  routes['GET settings'] = held.route
  await refocus()
  await user.click(radio('Ceiling', 'high'))
  await screen.findByText('Saved: Ceiling')
  await deliver(held.waiting[0])
  expect(radio('Ceiling', 'high').checked).toBe(true)
})

it('follows another tab, without touching what is being typed', async () => {
  const { user, unfold, server } = await renderPanel()
  await unfold('Scoring')
  await user.type(textbox('Score for max'), '.5')
  server.change({ 'judge.scoreHigh': 2, 'judge.scoreMax': 9 })
  const otherTab = new BroadcastChannel('dsh-auto-effort')
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  act(() => otherTab.postMessage('settings'))
  otherTab.close()
  await waitFor(() => expect(textbox('Score for high').value).toBe('2'))
  expect(textbox('Score for max').value).toBe('6.5')
})

it('says what to do when the settings cannot be read, and recovers', async () => {
  const { user, routes, server } = await renderPanel({ routes: { 'GET settings': hostPage } })
  expect(await alertText()).toContain('Check that DSH is running')
  Object.assign(routes, server.routes)
  await user.click(button('Retry'))
  await screen.findByRole('radiogroup', { name: 'Floor' })
  expect(screen.queryByRole('alert')).toBeNull()
})

it('lists ignored values as plain text, and removes one that was saved', async () => {
  const setup = { config: { florr: '<b>high</b>', switching: 'fast' }, saved: { notify: 'maybe' } }
  const { user, server } = await renderPanel(setup)
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'florr: "<b>high</b>" There is no such setting. Fix it in cordis.patch.yml.',
    'switching: "fast" Use one of eager, balanced, thrifty. Fix it in cordis.patch.yml.',
    'notify: "maybe" Use true or false.Remove notify',
  ])
  await user.click(button('Remove notify'))
  await waitFor(() => expect(server.saved()).toEqual({}))
  await waitFor(() => expect(screen.getAllByRole('listitem')).toHaveLength(2))
})

it('keeps what is typed while a save is under way', async () => {
  const { user, unfold, routes } = await renderPanel()
  await unfold('Preference orders')
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.clear(textbox('Order for low'))
  await user.keyboard('minimal{Enter}low')
  await deliver(held.waiting[0])
  await screen.findByText('Saved: Order for low')
  expect(textbox('Order for low').value).toBe('minimal\nlow')
})

it('names a settings file that cannot be read, in the chosen language', async () => {
  const phrase = { key: 'store.unreadable.syntax', values: { file: 'settings.json', line: 7, column: 2 } }
  const faults = [{ part: 'store' as const, detail: 'in English', phrase, ts: 1 }]
  await renderPanel({ language: 'zh', facts: { shared: { faults } } })
  expect(screen.getByRole('listitem').textContent).toMatch(/^存储出错：.*settings\.json.*7/)
})

describe('text in a field that still has the focus', () => {
  async function typing(text: string) {
    const panel = await renderPanel()
    await panel.unfold('During a turn')
    await panel.user.type(textbox('Failures before raising'), text)
    expect(panel.server.saved()).toEqual({})
    return panel
  }

  it('is saved when the panel closes', async () => {
    const { server } = await typing('0')
    fireEvent.click(button('Open or close'))
    await waitFor(() => expect(server.saved()).toEqual({ escalateAfter: 30 }))
  })

  it('is saved when the page is left', async () => {
    const { server } = await typing('0')
    fireEvent(window, new Event('pagehide'))
    await waitFor(() => expect(server.saved()).toEqual({ escalateAfter: 30 }))
  })

  it('shows outside the closed panel if it is refused, until it is discarded', async () => {
    const { user } = await typing('x')
    fireEvent.click(button('Open or close'))
    expect(await alertText()).toMatch(/^Auto Effort did not save “3x” for “Failures before raising”\..*1–100/)
    await user.click(button('Discard'))
    expect(screen.queryByRole('alert')).toBeNull()
  })

  it('is saved after a reload, if the first try was lost', async () => {
    const { routes } = await typing('0')
    routes['POST settings'] = () => new Promise(() => {})
    cleanup()
    const reloaded = await renderPanel()
    await waitFor(() => expect(reloaded.server.saved()).toEqual({ escalateAfter: 30 }))
  })

  it('comes back after a reload with its refusal', async () => {
    await typing('x')
    cleanup()
    const reloaded = await renderPanel()
    await waitFor(() => expect(document.body.textContent).toContain('Not saved'))
    await reloaded.user.click(tab('Advanced'))
    expect(textbox('Failures before raising').value).toBe('3x')
    expect(await alertText()).toContain('1–100')
  })
})

describe('a refusal goes with its cause', () => {
  async function crossedThresholds() {
    const panel = await renderPanel()
    await panel.unfold('Scoring')
    await panel.enter('Score for high', '7')
    await alertText()
    return panel
  }
  const expectNoAlert = () => waitFor(() => expect(screen.queryByRole('alert')).toBeNull())

  it('when the other threshold makes room', async () => {
    const { enter, server } = await crossedThresholds()
    await enter('Score for max', '9')
    await waitFor(() => expect(server.saved()).toEqual({ 'judge.scoreHigh': 7, 'judge.scoreMax': 9 }))
    await expectNoAlert()
  })

  it('when another browser makes room', async () => {
    const { server, refocus } = await crossedThresholds()
    server.change({ 'judge.scoreMax': 9 })
    await refocus()
    await waitFor(() => expect(server.saved()).toEqual({ 'judge.scoreHigh': 7, 'judge.scoreMax': 9 }))
    await expectNoAlert()
  })

  it('when the old value is typed again', async () => {
    const { enter, server } = await crossedThresholds()
    await enter('Score for high', '3')
    await expectNoAlert()
    expect(server.saved()).toEqual({})
  })

  async function choseWhileOffline() {
    const panel = await renderPanel()
    Object.assign(panel.routes, { 'POST settings': hostPage, 'GET settings': hostPage })
    await panel.user.click(radio('Ceiling', 'high'))
    await waitFor(() => expect(screen.getAllByRole('alert')).toHaveLength(2))
    Object.assign(panel.routes, panel.server.routes)
    return panel
  }

  it('when the host is back', async () => {
    const { refocus, server } = await choseWhileOffline()
    await refocus()
    await waitFor(() => expect(server.saved()).toEqual({ ceiling: 'high' }))
    await expectNoAlert()
  })

  it('when the user comes back from freeing the disk', async () => {
    const { user, routes, server, refocus } = await renderPanel({
      routes: { 'POST settings': () => fail(500) },
    })
    await user.click(radio('Ceiling', 'high'))
    await alertText()
    Object.assign(routes, server.routes)
    await refocus()
    await waitFor(() => expect(server.saved()).toEqual({ ceiling: 'high' }))
    await expectNoAlert()
  })

  it('without undoing a newer choice made elsewhere', async () => {
    const { server, refocus } = await choseWhileOffline()
    server.change({ ceiling: 'low' })
    await refocus()
    await expectNoAlert()
    expect(server.saved()).toEqual({ ceiling: 'low' })
  })

  it('and is not sent again while nothing has changed', async () => {
    const { refocus, sent } = await crossedThresholds()
    await refocus()
    await deliver(() => {})
    expect(sent('POST settings')).toHaveLength(1)
  })
})

it.each([
  ['rules', [{ words: ['outage'], tier: 'max' }], { words: ['changelog'] }],
  ['providers', ['other'], 'deepseek'],
  ['efforts.max', ['high'], 'hgih'],
])('removes a bad item of %s, and keeps the good ones', async (key, good, bad) => {
  const { user, server } = await renderPanel({ saved: { [key]: [...good, bad] } })
  await user.click(button(`Remove ${key}`))
  await waitFor(() => expect(server.saved()).toEqual({ [key]: good }))
})

it('keeps an item that holds a comma whole when its list is edited', async () => {
  const { user, unfold, server } = await renderPanel({ saved: { politenessPrefixes: ['hi, there'] } })
  await unfold('From earlier plugins')
  await user.type(textbox('Openers to skip'), '，老哥{Enter}')
  await waitFor(() => expect(server.saved()).toEqual({ politenessPrefixes: ['hi, there', '老哥'] }))
})
