import { screen, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { Why } from '../../ui/why/Why.tsx'
import { makeRow } from './fixtures.ts'
import { renderInApp } from './render.tsx'

const items = (name: string) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map((item) => item.textContent)

it('lists every step from the verdict to the effort sent', async () => {
  const changes = [
    { kind: 'hold', from: 'low', to: 'high', missTokens: 180_000 },
    { kind: 'raised', asked: 'high', effort: 'xhigh' },
  ] as const
  await renderInApp(<Why row={makeRow({ tier: 'low', level: 'high', effort: 'xhigh', changes: [...changes] })} />)
  expect(items('Steps')).toEqual([
    'Judged low',
    'low would do; kept high, since switching would re-read 180k tokens',
    'This model has no high, so it goes up to xhigh',
    'Sent xhigh to deepseek-v4-flash',
  ])
})
