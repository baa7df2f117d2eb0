import { join } from 'node:path'
import { expect, it } from 'vitest'
import { loadFile } from '../../../scripts/judge/corpus.ts'
import { isRight, outcomesOf } from '../../../scripts/judge/measures.ts'

const cases = loadFile(join(import.meta.dirname, 'kinds.jsonl'))

it.each([...Map.groupBy(cases, ({ group }) => group)])('is right on every case of the kind "%s"', (_, group) => {
  const wrong = outcomesOf(group).filter((outcome) => !isRight(outcome))
  expect(wrong.map(({ text, tier }) => `${tier}: ${text}`)).toEqual([])
})
