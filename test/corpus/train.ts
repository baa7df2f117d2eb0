import { signalReasons } from '../../server/judge/content.ts'
import { emptyMemory } from '../../server/judge/memory.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { read } from '../../server/judge/reading.ts'
import { requestOf } from '../../server/judge/signals.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import type { Tier } from '../../server/judge/types.ts'
import { damping, featuresOf } from '../../server/judge/wording.ts'
import type { Conversation } from './load.ts'

export interface Example {
  /** The points of the signals. The model learns what they leave unexplained. */
  offset: number
  features: [name: string, value: number][]
  labels: Tier[]
  ids: string[]
}

export const settings = {
  steps: 150,
  rate: 0.15,
  shrinkage: 6,
  fewestUses: 2,
  sharpness: 1.5,
  cost: { low: 1, high: 1.3, max: 1.3 },
}

/** The turns whose tier comes from their own words, and not from the conversation. */
export function examplesOf({ turns }: Conversation): Example[] {
  let memory = emptyMemory
  return turns.flatMap((turn) => {
    const judged = judgeTurn(turn, memory, defaultOptions, new Map())
    memory = judged.memory
    if (judged.verdict.triggeredBy !== 'content' || judged.verdict.reasons[0]!.id !== 'baseline') return []
    const request = requestOf(read(turn.text, defaultOptions))
    const names = [...featuresOf(request).keys()]
    const offset = signalReasons(request, defaultOptions).reduce((sum, { weight }) => sum + weight, 0)
    return {
      ids: judged.verdict.reasons.map(({ id }) => id),
      offset,
      features: names.map((name): [string, number] => [name, damping(names.length)]),
      labels: turn.labels,
    }
  })
}

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x))

/** The slope of a logistic loss at each threshold that the labels say the score must be on one side of. */
export function slope(score: number, labels: Tier[]): number {
  const { scoreHigh, scoreMax } = defaultOptions
  const floor = labels.includes('low') ? -Infinity : labels.includes('high') ? scoreHigh : scoreMax
  const ceiling = labels.includes('max') ? Infinity : labels.includes('high') ? scoreMax : scoreHigh
  const { sharpness, cost } = settings
  return cost[labels[0]!] * (sigmoid(sharpness * (score - ceiling)) - sigmoid(sharpness * (floor - score)))
}

/** Ordinal logistic regression by full-batch AdaGrad, so the result depends on nothing but the examples. */
export function train(examples: Example[]): Map<string, number> {
  const uses = Map.groupBy(
    examples.flatMap(({ features }) => features),
    ([name]) => name,
  )
  const terms = new Map(
    [...uses]
      .filter(([, all]) => all.length >= settings.fewestUses)
      .map(([name]) => [name, { weight: 0, gradient: 0, squares: 1e-9 }]),
  )
  const rows = examples.map((example) => ({
    ...example,
    inputs: example.features.flatMap(([name, value]) => (terms.has(name) ? { term: terms.get(name)!, value } : [])),
  }))
  for (let step = 0; step < settings.steps; step++) {
    for (const { offset, inputs, labels } of rows) {
      const error = slope(
        inputs.reduce((sum, { term, value }) => sum + term.weight * value, offset),
        labels,
      )
      for (const { term, value } of inputs) term.gradient += error * value
    }
    for (const term of terms.values()) {
      const gradient = term.gradient + settings.shrinkage * term.weight
      term.squares += gradient * gradient
      term.weight -= (settings.rate * gradient) / Math.sqrt(term.squares)
      term.gradient = 0
    }
  }
  return new Map([...terms].map(([name, { weight }]) => [name, weight]))
}

const faintest = 3

/** The model as `server/judge/model.json` holds it: the features of each weight, in hundredths of a point. */
export function modelFile(conversations: Conversation[]): Record<string, string> {
  const byWeight = Map.groupBy(train(conversations.flatMap(examplesOf)), ([, weight]) => Math.round(weight * 100))
  const kept = [...byWeight].filter(([hundredths]) => Math.abs(hundredths) >= faintest).sort(([a], [b]) => a - b)
  return Object.fromEntries(
    kept.map(([hundredths, terms]) => [
      hundredths,
      terms
        .map(([name]) => name)
        .sort()
        .join(' '),
    ]),
  )
}
