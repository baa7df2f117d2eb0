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

const reason = (id: string, weight: number, ...words: string[]) => ({ id, weight, words })
const marks = () => [...document.querySelectorAll('blockquote mark')].map((mark) => mark.textContent)

it('gives each reason its weight, and their sum', async () => {
  const reasons = [reason('first', 3.5), reason('second', -1.2, 'just', 'just'), reason('third', 0)]
  await renderInApp(<Why row={makeRow({ reasons, score: 3.5 - 1.2 })} />)
  expect(items('Reasons')).toEqual(['first +3.5', 'second just−1.2', 'third 0', 'Score2.3'])
})

it.each([
  ['Test the latest test', ['test'], ['Test', 'test']],
  ['排查整个项目的死锁', ['项目', '整个项目', '死锁'], ['整个项目', '死锁']],
  ['look across all services', ['all services', 'across all'], ['across all services']],
  ['nothing here', ['else'], []],
  ['fix C++ (a|b) in src/a.ts', ['C++', '(a|b)', 'src/a.ts', ''], ['C++', '(a|b)', 'src/a.ts']],
  ['用git提交', ['git'], ['git']],
])('marks the words that counted in %s', async (task, words, expected) => {
  await renderInApp(<Why row={makeRow({ task, reasons: [reason('any', 1, ...words)] })} />)
  expect(marks()).toEqual(expected)
  expect(document.querySelector('blockquote')!.textContent).toBe(task)
})

it("keeps users' text as text", async () => {
  const text = '<img src=x> {{effort}} $t(tier.max) $&'
  const row = makeRow({ task: text, model: text, changes: [{ kind: 'fault', part: 'judge', detail: text }] })
  const { container } = await renderInApp(<Why row={row} />)
  expect(items('Steps').slice(1)).toEqual([`Fault in the judge: ${text}`, `Sent high to ${text}`])
  expect(container.querySelector('img')).toBeNull()
})
