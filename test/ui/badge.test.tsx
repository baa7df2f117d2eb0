import { screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { heldRow, holdWords, makeRow, manyRows } from './fixtures.ts'
import { renderPlugin } from './host.tsx'

const badges = () =>
  screen.queryAllByRole('button', { name: /Effort for this reply/ }).map((badge) => badge.textContent)

it.each([false, true])("gives each reply its turn's effort and opens its reasons (0.2 host: %s)", async (newer) => {
  const rows = [heldRow, makeRow({ turn: 2, tier: 'low', effort: 'xhigh' }), makeRow({ turn: 4, effort: null })]
  const { user, sent } = await renderPlugin({ newer, facts: { rows }, replies: [1, 2, 3, 4] })
  expect(badges()).toEqual(['high', 'low → xhigh'])
  expect(sent('GET state')).toHaveLength(1)
  await user.click(screen.getByRole('button', { name: 'Effort for this reply: high' }))
  expect((await screen.findByRole('dialog')).textContent).toContain(holdWords)
})

it('fetches the rows of older replies in one request', async () => {
  const { sent } = await renderPlugin({ facts: { rows: manyRows(100) }, replies: [40, 41, 42, 100] })
  await waitFor(() => expect(badges().length).toBe(4))
  expect(sent('GET state').map(({ query }) => [query.before, query.limit])).toEqual([
    [undefined, undefined],
    ['81', '41'],
  ])
})
