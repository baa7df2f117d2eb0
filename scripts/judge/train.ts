import { isAbove, type Tier } from '../../server/contract/tiers.ts'
import { type Feature, featuresOf } from '../../server/judge/features.ts'
import { emptyMemory } from '../../server/judge/memory.ts'
import type { Model } from '../../server/judge/model.ts'
import { moveOf } from '../../server/judge/moves.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { read } from '../../server/judge/reading.ts'
import { directionOf } from '../../server/judge/reasons.ts'
import { noteReply } from '../../server/judge/reply.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import { authorOf, type Conversation, isHeldOut, loadCorpus, loadKinds } from './corpus.ts'

/** Inside `high`, so that `low` needs evidence. */
const BASELINE = 3.7
const STEPS = 80
const RATE = 0.3
/** How hard a weight is pulled towards zero. */
const SHRINKAGE = { word: 2, phrase: 4 }
/** How much a turn of each source counts. */
const WORTH = { real: 1, corpus: 0.3, kinds: 1.5 }
/** How much worse it is to stay under a threshold than to pass it needlessly. A wrong `max` on real work costs most. */
const MISS_COST = { high: 1.7, max: { real: 1, corpus: 2, kinds: 2 } }
/** The log-odds of one point. */
const SHARPNESS = 1.2
const FEWEST_AUTHORS = 3
/** Fainter weights are left out, which keeps the file small and quick to load. */
const FAINTEST = 0.05

type Source = keyof typeof WORTH

export interface Example {
  source: Source
  /** For a model-written turn, its conversation. */
  author: string
  features: Feature[]
  labels: Tier[]
}

const unfitted: Model = { baseline: BASELINE, weights: new Map() }

/** The turns whose tier comes from their own words, and not from a rule. */
export function examplesOf(conversations: Conversation[], source: Source): Example[] {
  return conversations.flatMap((conversation) => {
    const author = source === 'real' ? authorOf(conversation) : conversation.id
    const options = conversation.options ?? defaultOptions
    let memory = emptyMemory
    return conversation.turns.flatMap(({ text, replyTail = '', labels }) => {
      const before = noteReply(memory, replyTail, options, unfitted)
      const judged = judgeTurn({ text }, before, options, unfitted)
      memory = judged.memory
      const message = read(text, options)
      const isRuled = judged.verdict.reasons.some(({ id }) => /^wish-|^resent|^irreversible|-keyword$/.test(id))
      if (isRuled || labels.length === 0 || moveOf(message, before).kind !== 'request') return []
      return { source, author, features: featuresOf(message), labels }
    })
  })
}

/** The project's own turns, without those that are held out. Those written against one kind of fault count more. */
export function writtenExamples(): Example[] {
  const written = [...loadCorpus().filter((conversation) => !isHeldOut(conversation)), ...loadKinds()]
  const isOfKind = ({ file }: Conversation) => file === 'kinds.jsonl' || file === 'short-requests.jsonl'
  return written.flatMap((conversation) => examplesOf([conversation], isOfKind(conversation) ? 'kinds' : 'corpus'))
}

function sharedFeatures(examples: Example[]): Set<string> {
  const authors = new Map<string, Set<string>>()
  for (const { author, features } of examples)
    for (const { name } of features) authors.set(name, (authors.get(name) ?? new Set()).add(author))
  return new Set([...authors.keys()].filter((name) => authors.get(name)!.size >= FEWEST_AUTHORS))
}

/** The examples as rows of numbers, and the feature that each column stands for. */
function tableOf(examples: Example[]) {
  const ofReal = sharedFeatures(examples.filter(({ source }) => source === 'real'))
  const ofWritten = sharedFeatures(examples.filter(({ source }) => source !== 'real'))
  const columnOf = new Map<string, number>()
  const columns: Feature[] = []
  const rows = examples.map((example) => {
    // A real turn teaches only what other authors say too, so nobody's names or phrases come along.
    const known = example.features.filter(
      ({ name }) => ofReal.has(name) || (example.source !== 'real' && ofWritten.has(name)),
    )
    for (const feature of known) if (!columnOf.has(feature.name)) columnOf.set(feature.name, columns.push(feature) - 1)
    const at = new Int32Array(known.map(({ name }) => columnOf.get(name)!))
    return { example, at, scales: new Float64Array(known.map(({ scale }) => scale)) }
  })
  return { rows, columns }
}

/** The slope of the logistic loss at one threshold; flat where the labels lie on both sides of it. */
function slopeAt(tier: Tier, pointsAbove: number, labels: Tier[], missCost: number): number {
  const reached = 1 / (1 + Math.exp(-SHARPNESS * pointsAbove))
  if (labels.every((label) => isAbove(tier, label))) return reached
  return labels.some((label) => isAbove(tier, label)) ? 0 : missCost * (reached - 1)
}

function slopeOf(score: number, { labels, source }: Example): number {
  const atHigh = slopeAt('high', score - defaultOptions.scoreHigh, labels, MISS_COST.high)
  const atMax = slopeAt('max', score - defaultOptions.scoreMax, labels, MISS_COST.max[source])
  return WORTH[source] * (atHigh + atMax)
}

function gradientsOf(weights: Float64Array, { rows, columns }: ReturnType<typeof tableOf>): Float64Array {
  const gradients = weights.map((weight, column) => weight * SHRINKAGE[columns[column]!.reason ? 'phrase' : 'word'])
  for (const { example, at, scales } of rows) {
    let score = BASELINE
    for (let i = 0; i < at.length; i++) score += weights[at[i]!]! * scales[i]!
    const slope = slopeOf(score, example)
    for (let i = 0; i < at.length; i++) gradients[at[i]!]! += slope * scales[i]!
  }
  return gradients
}

/** Ordinal logistic regression by full-batch AdaGrad, so the result depends on nothing but the examples. */
export function fit(examples: Example[]): Model {
  const table = tableOf(examples)
  const directions = table.columns.map(({ reason }) => (reason ? directionOf(reason) : 0))
  const weights = new Float64Array(directions.length)
  const squares = new Float64Array(directions.length).fill(1e-9)
  for (let step = 0; step < STEPS; step++) {
    gradientsOf(weights, table).forEach((gradient, column) => {
      squares[column]! += gradient * gradient
      const moved = weights[column]! - (RATE * gradient) / Math.sqrt(squares[column]!)
      weights[column] = moved * directions[column]! < 0 ? 0 : moved
    })
  }
  const named = table.columns.map(({ name }, column) => [name, Math.round(weights[column]! * 100) / 100] as const)
  return { baseline: BASELINE, weights: new Map(named.filter(([, weight]) => Math.abs(weight) >= FAINTEST)) }
}
