import { expect, it } from 'vitest'
import shipped from '../../server/judge/model.json' with { type: 'json' }
import { type Conversation, isHeldOut, loadCorpus } from '../../scripts/judge/corpus.ts'
import { measure, outcomesOf } from '../../scripts/judge/measures.ts'
import { examplesOf, fit } from '../../scripts/judge/train.ts'

const corpus = loadCorpus()
const heldOut = outcomesOf(corpus.filter(isHeldOut))

// Each floor lies about a point under today's figure. Raise it when the judge improves.
it.each([
  ['en', { right: 0.755, starved: 0.095, falseMax: 0.04, foundMax: 0.54 }],
  ['zh', { right: 0.78, starved: 0.082, falseMax: 0.05, foundMax: 0.74 }],
])('keeps its accuracy on the held-out turns in %s', (language, floor) => {
  const { right, starved, falseMax, recall } = measure(heldOut.filter(({ lang }) => lang?.startsWith(language)))
  expect(right).toBeGreaterThanOrEqual(floor.right)
  expect(starved).toBeLessThanOrEqual(floor.starved)
  expect(falseMax).toBeLessThanOrEqual(floor.falseMax)
  expect(recall.max).toBeGreaterThanOrEqual(floor.foundMax)
})

it('ships a model of under 100 kB', () => {
  expect(Buffer.byteLength(JSON.stringify(shipped, null, 2))).toBeLessThan(100_000)
})

const saidBy = (authors: string[], text: string, tier: 'low' | 'max'): Conversation[] =>
  authors.map((author, index) => ({
    id: `${index}`,
    group: `${author}/repo${index}`,
    turns: [{ text, labels: [tier] }],
  }))

it('learns a word from real turns only if three authors use it', () => {
  const real = [
    ...saidBy(['ann', 'bob', 'cy'], 'zorp', 'max'),
    ...saidBy(['ann', 'ann', 'ann', 'bob'], 'blivet', 'max'),
  ]
  const { weights } = fit(examplesOf(real, 'real'))
  expect(weights.get('zorp')).toBeGreaterThan(0)
  expect([...weights.keys()].filter((name) => name.includes('blivet'))).toEqual([])
})

it("gives a phrase no weight against its reason's meaning, whatever the labels say", () => {
  const weightAfter = (tier: 'low' | 'max') =>
    fit(examplesOf(saidBy(['ann', 'bob', 'cy'], 'deadlock', tier), 'real')).weights.get(':concurrency/')
  expect(weightAfter('max')).toBeGreaterThan(0)
  expect(weightAfter('low')).toBeUndefined()
})
