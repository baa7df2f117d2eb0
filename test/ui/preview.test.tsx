import { fireEvent, screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { fitDraft } from '../../ui/shared/draft.ts'
import { type Facts, sessionId } from './backend.ts'
import { heldRow, holdWords, makeRow, manyRows } from './fixtures.ts'
import { renderPlugin } from './host.tsx'
import { delayed, fail, type Handler, hostPage } from './network.ts'
import { stopClock } from './render.tsx'

/** A draft's first word is its tier. */
const byFirstWord: Handler = ({ body }) => makeRow({ tier: body.text.split(' ')[0] })

async function start(preview: Handler = byFirstWord, facts: Partial<Facts> = { rows: [makeRow()] }) {
  const plugin = await renderPlugin({ routes: { 'POST preview': preview }, facts })
  const pass = stopClock()
  return {
    ...plugin,
    pass,
    asked: () => plugin.sent('POST preview').map(({ body }) => body.text),
    async draft(text: string) {
      plugin.type(text)
      await pass(200)
    },
  }
}

it('asks once the typing pauses, and goes back to what was sent when the draft is gone', async () => {
  const { type, pass, asked, label, tooltip } = await start()
  for (const text of ['m', 'ma', 'max']) {
    type(text)
    await pass(150)
  }
  expect([asked(), label()]).toEqual([[], 'PREVIEW · …'])
  await pass(50)
  expect([asked(), label()]).toEqual([['max'], 'PREVIEW · max'])
  expect(tooltip()[0]).toBe('Preview: this draft would get max')
  type('')
  await pass(200)
  expect(label()).toBe('AUTO · high')
})

it('goes from the preview to the turn that was sent, without the turn before in between', async () => {
  const { draft, type, pass, label, facts, host } = await start()
  await draft('max')
  type('')
  await pass(100)
  expect(label()).toBe('PREVIEW · …')
  facts.rows.push(makeRow({ turn: 2, tier: 'max' }))
  host({ running: true })
  await pass(0)
  expect(label()).toBe('AUTO · max')
})

it('says that a remote judge will have the last word', async () => {
  const { draft, tooltip } = await start(byFirstWord, { shared: { judgeUrl: 'http://127.0.0.1:8765/judge' } })
  await draft('low')
  expect(tooltip()).toContain('This is the local guess. The remote judge decides when you send.')
})

it('never shows the answer about an earlier text, even one that arrives last', async () => {
  const previews = delayed(byFirstWord)
  const { draft, type, pass, label } = await start(previews.route)
  await draft('max')
  await draft('low')
  for (const deliver of previews.waiting.toReversed()) {
    deliver()
    await pass(0)
    expect(label()).toBe('PREVIEW · low')
  }
  type('low and more')
  expect(label()).toBe('PREVIEW · …')
})

it('asks again when a turn ends or the settings may have changed', async () => {
  const { draft, pass, asked, facts, host, refocus } = await start()
  await draft('low')
  facts.rows.push(makeRow({ turn: 2 }))
  host({ turnEnds: new Map([[2, 1]]) })
  await pass(0)
  await pass(0)
  expect(asked()).toHaveLength(2)
  await refocus()
  await pass(0)
  expect(asked()).toHaveLength(3)
})

it('keeps still while an input method composes', async () => {
  const { draft, type, pass, asked, label } = await start()
  await draft('low ')
  fireEvent.compositionStart(document.body)
  await draft('low xie')
  await draft('low xiexie')
  expect([asked(), label()]).toEqual([['low '], 'PREVIEW · low'])
  type('low 谢谢')
  fireEvent.compositionEnd(document.body)
  await pass(200)
  expect(asked()).toEqual(['low ', 'low 谢谢'])
})

it.each([
  ['  \n\u3000', 0],
  ['/', 0],
  ['/effort max', 0],
  ['/usr/bin/env is missing', 1],
])('for the draft %j asks %i times', async (text, times) => {
  const { draft, asked } = await start(() => makeRow())
  await draft(text)
  expect(asked()).toHaveLength(times)
})

it.each(['a', '汉', '😀', '\u0001', '"\n'])('fits a huge draft of %j into the route, with both ends', async (unit) => {
  const { draft, sent } = await start()
  await draft(`max ${unit.repeat(300_000)} the end`)
  const [{ body }] = sent('POST preview')
  expect(Buffer.byteLength(JSON.stringify(body))).toBeLessThanOrEqual(64 * 1024)
  expect(body.text).toMatch(/^max [^]{8000,} the end$/)
})

it('leaves a draft that fits untouched', () => {
  const text = '汉'.repeat(20_000)
  expect(fitDraft(text)).toBe(text)
})

it('shows what was sent when the preview fails, and notices a plugin that is gone', async () => {
  const { draft, label, routes } = await start(() => fail(500))
  await draft('low')
  expect(label()).toBe('AUTO · high')
  Object.assign(routes, { 'POST preview': hostPage, 'GET state': hostPage })
  await draft('low again')
  expect(label()).toBe('Offline')
})

it('previews only a marker in manual mode', async () => {
  const marker = makeRow({ source: 'once', level: 'max', effort: 'max', changes: [{ kind: 'marker', asked: 'max' }] })
  const plain = makeRow({ source: 'manual', level: null })
  const { draft, label } = await start(({ body }) => (body.text === 'hi' ? plain : marker), { mode: 'manual' })
  await draft('hi')
  expect(label()).toBe('MANUAL')
  await draft('hi [effort=max]')
  expect(label()).toBe('ONCE · max')
})

it('warns when a pinned low meets a max draft, and offers max once', async () => {
  const pinned = makeRow({ tier: 'max', source: 'pick', level: 'low', effort: 'low' })
  const { draft, pass, label, sent, tooltip } = await start(() => pinned, { pick: 'low' })
  await draft('hard work')
  expect(label()).toBe('MANUAL · low')
  expect(screen.getByRole('status').textContent).toMatch(/looks like max work/)
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }))
  expect([screen.getByRole('status').textContent, tooltip()[0]]).toEqual(['', expect.stringMatching(/like max work/)])
  await draft('')
  await draft('more hard work')
  fireEvent.click(screen.getByRole('button', { name: 'Use max once' }))
  expect(label()).toBe('ONCE · max')
  await pass(0)
  expect(sent('POST mode')[0].body).toEqual({ session: sessionId, pick: 'max', once: true })
})

it('explains a hold once the typing has stopped, and drops it in one click while staying in auto', async () => {
  const { draft, pass, sent, label } = await start(() => heldRow)
  for (const text of ['t', 'th', 'tha', 'thanks']) {
    await draft(text)
    await pass(600)
    expect([label(), screen.getByRole('status').textContent]).toEqual(['PREVIEW · kept high', ''])
  }
  await pass(600)
  expect(screen.getByRole('status').textContent).toContain(holdWords)
  fireEvent.click(screen.getByRole('button', { name: 'Drop now' }))
  expect(screen.getByRole('status').textContent).toBe('')
  await pass(0)
  expect(sent('POST mode').map(({ body }) => body)).toEqual([{ session: sessionId, drop: true }])
})

it('does not bring a dismissed hold note back, even in another session', async () => {
  const { draft, pass, switchTo, label } = await start(() => heldRow)
  await draft('thanks')
  await pass(1200)
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }))
  switchTo('session-2')
  await pass(0)
  await draft('thanks again')
  await pass(1200)
  expect([label(), screen.getByRole('status').textContent]).toEqual(['PREVIEW · kept high', ''])
})

it('draws nothing but the capsule again while the user types', async () => {
  const setup = { facts: { rows: manyRows(3) }, replies: [1, 2, 3], routes: { 'POST preview': byFirstWord } }
  const { type, label, badgeRenders } = await renderPlugin(setup)
  const pass = stopClock()
  await pass(0)
  badgeRenders.mockClear()
  type('low')
  await pass(200)
  expect(label()).toBe('PREVIEW · low')
  expect(badgeRenders).not.toHaveBeenCalled()
})
