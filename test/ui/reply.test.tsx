import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { sessionId } from './backend.ts'
import { makeRow, makeView, manyRows, risenRow } from './fixtures.ts'
import { renderPlugin } from './host.tsx'

const badges = () => screen.getAllByRole('button', { name: /^Effort for this reply/ }).map((badge) => badge.textContent)

async function reasonsFor(row) {
  const { press } = await renderPlugin({ replies: [1], facts: { rows: [row] } })
  await press(/^Effort for this reply/)
  return screen.getByRole('dialog')
}

describe('the badge', () => {
  it.each([false, true])("gives each reply its turn's course (0.1 host: %s)", async (isOld) => {
    const rows = [risenRow, makeRow({ turn: 2, tier: 'max', outcome: 'stopped' }), makeRow({ turn: 3, effort: null })]
    await renderPlugin({ isOld, replies: [1, 2, 3, 4], facts: { rows } })
    expect(badges()).toEqual(['low → high', 'max · stopped'])
  })

  it('fetches the rows of neighbouring older replies in one request', async () => {
    const { sent } = await renderPlugin({ replies: [51, 52, 100, 130], facts: { rows: manyRows(130) } })
    await waitFor(() => expect(badges()).toHaveLength(4))
    expect(sent('GET state').filter(({ query }) => query.before)).toHaveLength(1)
  })
})

describe('the reasons', () => {
  it('lead with one sentence and a strip of the steps', async () => {
    const dialog = await reasonsFor(risenRow)
    expect(dialog.querySelector('p').textContent).toMatch(/^Went low → high at step 4: your message/)
    within(dialog).getByRole('img', { name: 'Steps 1–3: low; Steps 4–5: high' })
  })

  it('fold the points and each step of the decision away', async () => {
    const reasons = [
      { id: 'baseline', weight: 2, words: [] },
      { id: 'max-keyword', weight: 4.5, words: ['parser'] },
    ]
    const changes = [{ kind: 'ceiling', from: 'max', to: 'high' }]
    const dialog = await reasonsFor(
      makeRow({ tier: 'max', score: 6.5, level: 'high', effort: 'high', reasons, changes }),
    )
    const items = (name: string) =>
      [...within(dialog).getByRole('list', { name }).children].map((item) => item.textContent)
    expect(within(dialog).getByRole('list', { name: 'Reasons' }).closest('details').open).toBe(false)
    expect(items('Reasons').map((item) => /[+\d.]+$/.exec(item)[0])).toEqual(['+2', '+4.5', '6.5'])
    expect(items('From verdict to effort')).toEqual([
      'Judged max',
      'Your ceiling lowered it from max to high',
      'Sent high to deepseek-v4-flash',
    ])
  })

  it("keep users' text as text, mark whole words, and end a cut quotation in an ellipsis", async () => {
    const task = '<img src=x> fix prefix (a+) 死锁'.padEnd(120, 'x')
    const dialog = await reasonsFor(
      makeRow({ task, reasons: [{ id: 'x', weight: 1, words: ['fix', '(a+)', '死锁'] }] }),
    )
    const quotation = dialog.querySelector('blockquote')
    expect(quotation.textContent).toBe(`${task}…`)
    expect([...quotation.children].map((mark) => mark.outerHTML)).toEqual(
      ['fix', '(a+)', '死锁'].map((word) => `<mark>${word}</mark>`),
    )
  })
})

describe('Think harder', () => {
  const rendered = (redo, { isOld = false, shared = {} } = {}) =>
    renderPlugin({ isOld, replies: [1, 2], facts: { rows: manyRows(2), view: makeView({ redo }), shared } })
  const possible = { level: 'max', effort: 'max' }

  it.each([
    [false, 'effort'],
    [true, 'auto-effort'],
  ])('stands under the latest reply, and runs the command once (%#)', async (isOld, command) => {
    const { user, execute } = await rendered(possible, { isOld, shared: { command } })
    execute.mockReturnValue(new Promise(() => {}))
    await user.dblClick(screen.getByRole('button', { name: 'Think harder' }))
    expect(execute.mock.calls).toEqual([[sessionId, `/${command} redo`, []]])
  })

  it.each([
    ['top', "the model's top level"],
    ['unsupported', 'declares no efforts'],
    ['running', 'Wait for the running turn'],
  ])('says why it cannot: %s', async (refusal, words) => {
    const { press, execute } = await rendered({ refusal })
    await press(/^Think harder/)
    expect(screen.getByRole('alert').textContent).toContain(words)
    expect(execute).not.toHaveBeenCalled()
  })

  it.each([
    async () => ({ ok: false, error: { message: 'no such session' } }),
    async () => ({ ok: true, value: { result: { kind: 'error', text: 'no such session' } } }),
    () => Promise.reject(new Error('no such session')),
  ])("gives the host's reason when the command fails (%#)", async (failing) => {
    const { press, execute } = await rendered(possible)
    execute.mockImplementation(failing)
    await press('Think harder')
    expect((await screen.findByRole('alert')).textContent).toBe('It could not be sent: no such session')
  })
})
