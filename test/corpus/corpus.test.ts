import { expect, it } from 'vitest'
import shipped from '../../server/judge/model.json' with { type: 'json' }
import { isHeldOut, loadCorpus } from '../../scripts/judge/corpus.ts'
import { measure, outcomesOf } from '../../scripts/judge/measures.ts'
import { modelFile } from '../../scripts/judge/train.ts'

const corpus = loadCorpus()
const heldOut = outcomesOf(corpus.filter(isHeldOut))

// Each floor lies about a point under today's figure. Raise it when the judge improves.
it.each([
  ['en', { right: 0.775, starved: 0.1, falseMax: 0.05, foundMax: 0.68 }],
  ['zh', { right: 0.8, starved: 0.08, falseMax: 0.05, foundMax: 0.75 }],
])('keeps its accuracy on the held-out turns in %s', (language, floor) => {
  const { right, starved, falseMax, recall } = measure(heldOut.filter(({ lang }) => lang?.startsWith(language)))
  expect(right).toBeGreaterThanOrEqual(floor.right)
  expect(starved).toBeLessThanOrEqual(floor.starved)
  expect(falseMax).toBeLessThanOrEqual(floor.falseMax)
  expect(recall.max).toBeGreaterThanOrEqual(floor.foundMax)
})

it('ships the model that `npm run fit` gives, in under 200 kB', { timeout: 300_000 }, () => {
  const fitted = modelFile(corpus.filter((conversation) => !isHeldOut(conversation)))
  expect(JSON.stringify(fitted) === JSON.stringify(shipped), 'The model is stale: run `npm run fit`.').toBe(true)
  expect(Buffer.byteLength(JSON.stringify(shipped, null, 2))).toBeLessThan(200_000)
})
