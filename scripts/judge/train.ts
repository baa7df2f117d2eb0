import { signalReasons } from '../../server/judge/content.ts'
import { type Feature, featuresOf } from '../../server/judge/features.ts'
import { emptyMemory } from '../../server/judge/memory.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { read } from '../../server/judge/reading.ts'
import { requestOf } from '../../server/judge/request.ts'
import { sumOf } from '../../server/judge/score.ts'
import { isAbove } from '../../server/contract/tiers.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import type { Tier } from '../../server/judge/types.ts'
import type { Model, Weights } from '../../server/judge/wording.ts'
import type { Conversation } from './corpus.ts'

interface Example {
  /** The points of the signals. The model learns what they leave unexplained. */
  offset: number
  features: Map<string, Feature>
  labels: Tier[]
}

const settings = {
  steps: 150,
  rate: 0.15,
  fewestUses: 2,
  sharpness: 1.5,
  /** `missCost`: how much worse it is to judge below this tier than to reach it needlessly. */
  high: { threshold: defaultOptions.scoreHigh, shrinkage: 0.7, missCost: 1.1 },
  max: { threshold: defaultOptions.scoreMax, shrinkage: 1.5, missCost: 3.5 },
}

const unfitted: Model = { high: new Map(), max: new Map() }

/** The turns whose tier comes from their own words, and not from the conversation. */
function examplesOf({ turns }: Conversation): Example[] {
  let memory = emptyMemory
  return turns.flatMap((turn) => {
    const { verdict, memory: after } = judgeTurn(turn, memory, defaultOptions, unfitted)
    memory = after
    if (verdict.triggeredBy !== 'content' || verdict.reasons[0]!.id !== 'baseline') return []
    const request = requestOf(read(turn.text, defaultOptions))
    return { offset: sumOf(signalReasons(request, defaultOptions)), features: featuresOf(request), labels: turn.labels }
  })
}

/** The slope of the logistic loss at a tier's threshold; flat where the labels lie on both sides of it. */
function slope(tier: keyof Model, score: number, labels: Tier[]): number {
  const { threshold, missCost } = settings[tier]
  const reached = 1 / (1 + Math.exp(settings.sharpness * (threshold - score)))
  if (labels.every((label) => isAbove(tier, label))) return reached
  return labels.some((label) => isAbove(tier, label)) ? 0 : missCost * (reached - 1)
}

function commonFeatures(examples: Example[]): string[] {
  const uses = Map.groupBy(
    examples.flatMap(({ features }) => [...features.keys()]),
    (name) => name,
  )
  return [...uses.keys()].filter((name) => uses.get(name)!.length >= settings.fewestUses)
}

/** Logistic regression by full-batch AdaGrad, so the result depends on nothing but the examples. */
function fitWeights(tier: keyof Model, examples: Example[]): Weights {
  const terms = new Map(commonFeatures(examples).map((name) => [name, { weight: 0, gradient: 0, squares: 1e-9 }]))
  const rows = examples.map(({ offset, features, labels }) => {
    const known = [...features].filter(([name]) => terms.has(name))
    return { offset, labels, inputs: known.map(([name, { scale }]) => ({ term: terms.get(name)!, scale })) }
  })
  for (let step = 0; step < settings.steps; step++) {
    for (const { offset, labels, inputs } of rows) {
      let score = offset
      for (const { term, scale } of inputs) score += term.weight * scale
      const error = slope(tier, score, labels)
      for (const { term, scale } of inputs) term.gradient += error * scale
    }
    for (const term of terms.values()) {
      const gradient = term.gradient + settings[tier].shrinkage * term.weight
      term.squares += gradient * gradient
      term.weight -= (settings.rate * gradient) / Math.sqrt(term.squares)
      term.gradient = 0
    }
  }
  return new Map([...terms].map(([name, { weight }]) => [name, weight]))
}

/** In hundredths of a point. Fainter weights are left out, which keeps the file under 200 kB. */
const faintest = 7

/** The features of each weight, in hundredths of a point. */
function byWeight(weights: Weights): Record<string, string> {
  const groups = Map.groupBy(weights.keys(), (name) => Math.round(weights.get(name)! * 100))
  const kept = [...groups].filter(([hundredths]) => Math.abs(hundredths) >= faintest).toSorted(([a], [b]) => a - b)
  return Object.fromEntries(kept.map(([hundredths, names]) => [hundredths, names.toSorted().join(' ')]))
}

/** The model as `server/judge/model.json` holds it. */
export function modelFile(conversations: Conversation[]): Record<keyof Model, Record<string, string>> {
  const examples = conversations.flatMap(examplesOf)
  return { high: byWeight(fitWeights('high', examples)), max: byWeight(fitWeights('max', examples)) }
}
