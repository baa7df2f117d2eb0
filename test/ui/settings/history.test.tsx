import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { sessionId } from '../backend.ts'
import { fail } from '../network.ts'
import { alertText, button, renderPanel, tab } from './panel.tsx'

const routes = { 'POST history/clear': () => ({}) }

it.each([
  ['Clear for this session', { session: sessionId }],
  ['Clear for all sessions', {}],
])('asks first, then does "%s"', async (name, body) => {
  const { user, sent } = await renderPanel({ routes })
  await user.click(tab('Advanced'))
  await user.click(button('Clear history…'))
  await user.click(button(name))
  await screen.findByText('History cleared.')
  expect(sent('POST history/clear').map((call) => call.body)).toEqual([body])
})

it('clears nothing on a second Enter, and gives the focus back', async () => {
  const { user, sent } = await renderPanel({ routes })
  await user.click(tab('Advanced'))
  button('Clear history…').focus()
  await user.keyboard('{Enter}')
  expect(document.activeElement).toBe(button('Cancel'))
  await user.keyboard('{Enter}')
  expect(document.activeElement).toBe(button('Clear history…'))
  expect(sent('POST history/clear')).toEqual([])
})

it('offers no single session on the Settings page, and reports a failure', async () => {
  const failing = { 'POST history/clear': () => fail(500, { error: 'The folder is read-only.' }) }
  const { user } = await renderPanel({ asPage: true, routes: failing })
  await user.click(tab('Advanced'))
  await user.click(button('Clear history…'))
  expect(screen.queryByRole('button', { name: 'Clear for this session' })).toBeNull()
  await user.click(button('Clear for all sessions'))
  expect(await alertText()).toMatch(/^Not cleared\..*The folder is read-only/)
})
