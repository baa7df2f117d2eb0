import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { delayed, fail, hostPage } from '../network.ts'
import { alertText, button, deliver, radio, renderPanel, textbox, toggle } from './panel.tsx'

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
  expect(screen.queryByText('Ceiling Saved')).toBeNull()
  await deliver(held.waiting[0])
  expect((await screen.findByText('Ceiling Saved')).getAttribute('role')).toBe('status')
})

it("resets one setting to the config's value, and keeps the focus in its row", async () => {
  const setup = { config: { ceiling: 'high' }, saved: { ceiling: 'max', floor: 'high' } }
  const { user, expectSaved } = await renderPanel(setup)
  await user.click(button('Reset to default: Ceiling'))
  await expectSaved({ floor: 'high' })
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Reset to default: Ceiling' })).toBeNull())
  expect(document.activeElement).toBe(radio('Ceiling', 'high'))
  expect(radio('Ceiling', 'high').checked).toBe(true)
})

it('counts the changes in a folded card', async () => {
  await renderPanel({ saved: { escalateAfter: 1, escalateTo: 'max' } })
  expect(screen.getByText('2 changed').closest('summary')!.textContent).toMatch(/^Tool failures/)
})

it.each([
  ['Tool failures', 'Failures in a row', '三', 'Use a whole number from 1 to 100.'],
  ['Scoring', 'Score for max', '-1', 'Use a number from 0 to 100.'],
  ['Scoring', 'Score for high', '7', 'The score for high cannot be above the score for max.'],
  ['Scoring', 'Length steps', '500, 100', 'Use up to three rising whole numbers'],
  ['More rules', 'Go-aheads', 'x'.repeat(201), 'Use at most 500 entries of up to 200 characters each.'],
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
  await unfold('Tool failures')
  await enter('Failures in a row', '0')
  await alertText()
  await refocus()
  await user.dblClick(button('Open or close'))
  expect(textbox('Failures in a row').value).toBe('0')
  expect(await alertText()).toContain('from 1 to 100')
})

it('discards refused text for good, although leaving the field sent it again', async () => {
  const { user, unfold, routes } = await renderPanel()
  await unfold('Tool failures')
  await user.type(textbox('Failures in a row'), 'x{Enter}')
  await alertText()
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.click(button('Discard'))
  await deliver(held.waiting[0])
  await waitFor(() => expect(textbox('Failures in a row').value).toBe('3'))
  expect(screen.queryByRole('alert')).toBeNull()
  expect(document.activeElement).toBe(textbox('Failures in a row'))
})

it('saves a threshold that was refused, once the other has made room', async () => {
  const { unfold, enter, expectSaved } = await renderPanel()
  await unfold('Scoring')
  await enter('Score for high', '7')
  await alertText()
  await enter('Score for max', '9')
  await expectSaved({ 'judge.scoreHigh': 7, 'judge.scoreMax': 9 })
  expect(screen.queryByRole('alert')).toBeNull()
})

it('refuses a floor above the ceiling and goes back', async () => {
  const { user } = await renderPanel({ saved: { ceiling: 'high' } })
  await user.click(radio('Floor', 'max'))
  expect(await alertText()).toContain('The floor cannot be above the ceiling.')
  expect(radio('Floor', 'low').checked).toBe(true)
})

it.each([
  ['The disk is full.', () => fail(500, { error: 'The disk is full.' })],
  ['The plugin is not answering.', hostPage],
  ['Access was refused.', () => fail(403)],
])('goes back and offers to retry after "%s"', async (cause, failing) => {
  const { user, routes, server, expectSaved } = await renderPanel()
  routes['POST settings'] = failing
  await user.click(toggle('Adjust reasoning effort'))
  expect(await alertText()).toContain(`Not saved. ${cause}`)
  expect(toggle('Adjust reasoning effort').checked).toBe(true)
  Object.assign(routes, server.routes)
  await user.click(button('Retry'))
  await expectSaved({ enabled: false })
})

it('names the limit when a list is too large to send', async () => {
  const { enter } = await renderPanel({ routes: { 'POST settings': () => fail(413) } })
  await enter('Hard topics', 'many words')
  expect(await alertText()).toContain('64 KB')
})

it('saves the text of a field that is closed while it has the focus', async () => {
  const { user, server, expectSaved } = await renderPanel()
  await user.type(textbox('Words for max'), 'outage')
  expect(server.saved()).toEqual({})
  fireEvent.click(button('Open or close'))
  await expectSaved({ maxKeywords: ['outage'] })
})

it('keeps what is typed while a save is under way', async () => {
  const { user, routes } = await renderPanel()
  const held = delayed(routes['POST settings'])
  routes['POST settings'] = held.route
  await user.type(textbox('Words for max'), 'outage{Enter}audit')
  await deliver(held.waiting[0])
  await screen.findByText('Words for max Saved')
  expect(textbox('Words for max').value).toBe('outage\naudit')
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
  await screen.findByText('Ceiling Saved')
  await deliver(held.waiting[0])
  expect(radio('Ceiling', 'high').checked).toBe(true)
})

it('follows another tab, without touching what is being typed', async () => {
  const { user, server } = await renderPanel()
  await user.type(textbox('Hard topics'), 'bill')
  server.change({ floor: 'high', 'judge.hardKeywords': ['theirs'] })
  const otherTab = new BroadcastChannel('dsh-auto-effort')
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  act(() => otherTab.postMessage('settings'))
  otherTab.close()
  await waitFor(() => expect(radio('Floor', 'high').checked).toBe(true))
  expect(textbox('Hard topics').value).toBe('bill')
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
  const { user, expectSaved } = await renderPanel(setup)
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'florr: "<b>high</b>" There is no such setting. Fix it in cordis.patch.yml.',
    'switching: "fast" Use one of eager, balanced, thrifty. Fix it in cordis.patch.yml.',
    'notify: "maybe" Use true or false.Remove notify',
  ])
  await user.click(button('Remove notify'))
  await expectSaved({})
  await waitFor(() => expect(screen.getAllByRole('listitem')).toHaveLength(2))
})
