import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { PREVIEW_BYTES } from '../../server/contract/routes.ts'
import { heldRow, holdWords, makePreview, makeRow, makeView } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { delayed } from './network.ts'
import { stopClock } from './render.tsx'

const answering = (fields = {}) => ({ 'POST preview': () => makePreview(fields) })
const byText = ({ body }) => makePreview({ tier: body.text })

it('asks once the typing pauses, and goes back to the last turn when the draft is gone', async () => {
  const facts = { rows: [makeRow()], view: makeView({ lastAutomatic: 1 }) }
  const { type, shows, sent } = await renderPlugin({ facts, routes: answering({ tier: 'low' }) })
  for (const draft of ['t', 'th', 'thanks']) type(draft)
  await shows('PREVIEW · low')
  expect(sent('POST preview').map(({ body }) => body.text)).toEqual(['thanks'])
  type('')
  await shows('AUTO · high')
})

it('never shows the answer about an earlier text, even one that arrives last', async () => {
  const { route, waiting } = delayed(byText)
  const { type, shows, label } = await renderPlugin({ routes: { 'POST preview': route } })
  for (const [index, draft] of ['max', 'low'].entries()) {
    type(draft)
    await waitFor(() => expect(waiting).toHaveLength(index + 1))
  }
  waiting[1]()
  await shows('PREVIEW · low')
  const pass = stopClock()
  waiting[0]()
  await pass(10)
  await pass(10)
  expect(label()).toBe('PREVIEW · low')
})

it("does not let one draft's answer stand in for the next", async () => {
  const { type, shows, label } = await renderPlugin({ routes: { 'POST preview': byText } })
  type('max')
  await shows('PREVIEW · max')
  type('')
  await shows('AUTO')
  type('low')
  expect(label()).toBe('PREVIEW · …')
})

it('keeps still while an input method composes', async () => {
  const { type, sent } = await renderPlugin({ routes: answering() })
  const pass = stopClock()
  fireEvent.compositionStart(screen.getByRole('textbox'))
  type('si suo')
  await pass(1000)
  expect(sent('POST preview')).toEqual([])
  type('死锁')
  fireEvent.compositionEnd(screen.getByRole('textbox'))
  await pass(1000)
  expect(sent('POST preview').map(({ body }) => body.text)).toEqual(['死锁'])
})

it.each([
  ['/tmp is full', false, 'PREVIEW · high'],
  ['/compact', true, 'AUTO'],
])('leaves it to the server whether %j is a command', async (draft, isCommand, text) => {
  const { type, shows, sent } = await renderPlugin({ routes: answering({ isCommand }) })
  type(draft)
  await shows(text)
  expect(sent('POST preview')[0].body.text).toBe(draft)
})

it.each([
  [true, { imageIds: ['a'] }, true],
  [false, { attachmentIds: ['file', 'image'] }, true],
  [false, { attachmentIds: ['file'] }, false],
])('tells the server of an attached image (%#)', async (isOld, input, hasImage) => {
  const { host, shows, sent } = await renderPlugin({ isOld, routes: answering() })
  host({ draft: 'this', ...input })
  await shows('PREVIEW · high')
  expect(sent('POST preview')[0].body.hasImage).toBe(hasImage)
})

it('asks again when the queue changes', async () => {
  const { type, host, shows, routes, label } = await renderPlugin({ routes: answering({ tier: 'low' }) })
  type('continue')
  await shows('PREVIEW · low')
  Object.assign(routes, answering({ tier: 'max' }))
  host({ queue: [{}] })
  await waitFor(() => expect(label()).toBe('PREVIEW · max'))
})

it('sends a long draft whole, and past the limit says that there is no preview', async () => {
  const { type, shows, sent, status } = await renderPlugin({ routes: answering() })
  const long = `${'a '.repeat(50_000)}[effort=max]${' b'.repeat(50_000)}`
  type(long)
  await shows('PREVIEW · high')
  type('汉'.repeat(PREVIEW_BYTES / 3))
  await shows('No preview')
  expect(status()).toContain('No preview for text over 2 MB')
  expect(sent('POST preview').map(({ body }) => body.text === long)).toEqual([true])
})

it('corrects a pin that was cleared in another browser', async () => {
  const { type, shows, facts, routes, label } = await renderPlugin({ facts: { pick: 'max' } })
  facts.pick = null
  expect(label()).toBe('MANUAL · max')
  Object.assign(routes, answering({ tier: 'low' }))
  type('thanks')
  await shows('PREVIEW · low')
  type('')
  await shows('AUTO')
})

it('says when it is only the local guess, and names an unknown marker', async () => {
  const changes = [{ kind: 'unknown-marker', asked: 'ultra' }]
  const { type, shows, tooltip, status } = await renderPlugin({ routes: answering({ isLocalGuess: true, changes }) })
  type('[effort=ultra] hello')
  await shows('PREVIEW · high')
  expect(tooltip().join()).toContain('only the local guess')
  expect(status()).toContain('no effort called “ultra”')
})

it.each([
  [{ advice: 'max-once', tier: 'max', level: 'low', effort: 'low' }, 'Use max once', { pick: 'max', once: true }],
  [{ pinOffer: 'low' }, 'Pin low', { pick: 'low', once: false }],
  [{ ...heldRow, advice: 'drop' }, 'Drop now', { drop: true }],
])("offers the server's advice in one click (%#)", async (preview, action, change) => {
  const { type, press, posted } = await renderPlugin({ routes: answering(preview) })
  type('a draft')
  await press(action)
  await screen.findByRole('button', { name: 'Undo' })
  expect(posted()).toEqual([change])
})

it('still offers the pin once the message has been sent, until that is declined', async () => {
  const facts = { rows: [makeRow()], view: makeView({ pinOffer: 'max' }) }
  const { press, status } = await renderPlugin({ facts })
  expect(status()).toContain('Use max from now on?')
  await press('Dismiss')
  expect(status()).toBe('')
})

it('prices a hold in money, and does not bring the note back once it is closed', async () => {
  const ui = await renderPlugin({
    facts: { view: makeView({ period: { name: 'offpeak', until: null, cap: null } }) },
    routes: answering({ ...heldRow, advice: 'drop' }),
  })
  ui.type('thanks')
  await waitFor(() => expect(ui.status()).toContain(holdWords))
  await ui.press('Dismiss')
  const pass = stopClock()
  ui.switchTo('session-2')
  for (const ms of [200, 200, 200, 2000]) await pass(ms)
  expect([ui.label(), ui.status()]).toEqual(['PREVIEW · kept high', ''])
})

it('draws nothing under the replies again while the user types', async () => {
  const ui = await renderPlugin({ replies: [1], facts: { rows: [makeRow()] }, routes: answering() })
  await screen.findByRole('button', { name: /Effort for this reply/ })
  ui.replyRenders.mockClear()
  ui.type('hello')
  await ui.shows('PREVIEW · high')
  await ui.refocus()
  expect(ui.replyRenders).not.toHaveBeenCalled()
})
