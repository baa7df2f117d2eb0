import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { sessionId } from '../backend.ts'
import { makePreview } from '../fixtures.ts'
import { hostPage } from '../network.ts'
import { stopClock } from '../render.tsx'
import { alertText, radio, renderPanel, textbox } from './panel.tsx'

/** The message is the tier that it gets. */
const echo = ({ body }) => makePreview({ tier: body.text })
const result = () => screen.getByLabelText('Effort that it would get').textContent
const write = (value: string) => fireEvent.change(textbox('Try a message'), { target: { value } })

it.each([
  [false, sessionId],
  [true, undefined],
])('shows the effort under the saved mode (as a page: %s)', async (asPage, session) => {
  const { sent } = await renderPanel({ asPage, routes: { 'POST preview': echo } })
  write('max')
  await waitFor(() => expect(result()).toBe('max'))
  expect(sent('POST preview')[0].body).toEqual({ session, text: 'max', inSavedMode: true })
  write(' ')
  await waitFor(() => expect(result()).toBe(''))
})

it('asks again when a setting changes', async () => {
  const { user, routes, server } = await renderPanel()
  routes['POST preview'] = () => makePreview({ tier: server.saved().ceiling ?? 'max' })
  write('something hard')
  await waitFor(() => expect(result()).toBe('max'))
  await user.click(radio('Ceiling', 'high'))
  await waitFor(() => expect(result()).toBe('high'))
})

it('asks nothing while an input method composes, once after it, and nothing while idle', async () => {
  const { calls } = await renderPanel({ routes: { 'POST preview': () => makePreview() } })
  await screen.findByRole('table')
  const pass = stopClock()
  calls.length = 0
  fireEvent.compositionStart(textbox('Try a message'))
  write('xie xie')
  await pass(1000)
  write('谢谢')
  fireEvent.compositionEnd(textbox('Try a message'))
  await pass(1000)
  await pass(600_000)
  expect(calls.map(({ body }) => body?.text)).toEqual(['谢谢'])
})

it('says why there is no answer', async () => {
  await renderPanel({ routes: { 'POST preview': hostPage } })
  write('low')
  expect(await alertText()).toContain('not answering')
})

it.each([
  [
    { source: 'manual', tier: 'max', level: null, effort: 'high', changes: [{ kind: 'manual' }] },
    'high',
    /^Would .*manual/i,
  ],
  [{ isLocalGuess: true }, 'high', /local guess/i],
  [{ isCommand: true }, '', /as a command/],
] as const)('tells what would really happen: %j', async (fields, effort, words) => {
  await renderPanel({ routes: { 'POST preview': () => makePreview(fields) } })
  write('a message')
  await screen.findByText(words)
  expect(result()).toBe(effort)
})
