import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { sessionId } from '../backend.ts'
import { makeRow } from '../fixtures.ts'
import { delayed, hostPage } from '../network.ts'
import { stopClock } from '../render.tsx'
import { alertText, deliver, radio, renderPanel, textbox } from './panel.tsx'

/** The message is the tier that it gets. */
const echo = ({ body }) => makeRow({ tier: body.text })
const result = () => screen.getByLabelText('Effort that it would get').textContent
const write = (value: string) => fireEvent.change(textbox('Try a message'), { target: { value } })

it.each([
  [false, sessionId],
  [true, undefined],
])('shows the effort and the steps to it (as a page: %s)', async (asPage, session) => {
  const { sent } = await renderPanel({ asPage, routes: { 'POST preview': echo } })
  write('max')
  await screen.findByText('Would send max to deepseek-v4-flash')
  expect(result()).toBe('max')
  expect(sent('POST preview')[0].body).toEqual({ session, text: 'max' })
  write(' ')
  expect(result()).toBe('')
})

it('asks again when a setting changes', async () => {
  const { user, routes, server } = await renderPanel()
  routes['POST preview'] = () => makeRow({ tier: server.saved().ceiling ?? 'max' })
  write('something hard')
  await waitFor(() => expect(result()).toBe('max'))
  await user.click(radio('Ceiling', 'high'))
  await waitFor(() => expect(result()).toBe('high'))
})

it('drops the answer to older text', async () => {
  const held = delayed(echo)
  const { routes } = await renderPanel({ routes: { 'POST preview': held.route } })
  write('low')
  await waitFor(() => expect(held.waiting).toHaveLength(1))
  routes['POST preview'] = echo
  write('max')
  await waitFor(() => expect(result()).toBe('max'))
  await deliver(held.waiting[0])
  expect(result()).toBe('max')
})

it('asks nothing while an input method composes, once after it, and nothing while idle', async () => {
  const { calls } = await renderPanel({ routes: { 'POST preview': () => makeRow() } })
  await screen.findByRole('table')
  const pass = stopClock()
  calls.length = 0
  fireEvent.compositionStart(textbox('Try a message'))
  write('xie xie')
  await pass(1000)
  write('谢谢')
  fireEvent.compositionEnd(textbox('Try a message'))
  await pass(600_000)
  expect(calls.map(({ body }) => body?.text)).toEqual(['谢谢'])
})

it('says why there is no answer', async () => {
  await renderPanel({ routes: { 'POST preview': hostPage } })
  write('low')
  expect(await alertText()).toContain('not answering')
})
