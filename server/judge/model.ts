import { featuresOf } from './features.ts'
import fitted from './model.json' with { type: 'json' }
import type { Reading } from './reading.ts'
import type { Span } from './text/tokens.ts'

/** One ordinal linear model: a message's score is the baseline plus the points of its features. */
export type Model = { baseline: number; weights: Map<string, number> }

let shipped: Model | undefined

function loadModel(): Model {
  const weights = new Map<string, number>()
  for (const [hundredths, names] of Object.entries<string>(fitted.weights))
    for (const name of names.split(' ')) weights.set(name, Number(hundredths) / 100)
  return { baseline: fitted.baseline, weights }
}

/** A reason whose words are still places in the message. */
export type Finding = { id: string; weight: number; spans: Span[] }

// Finer than tenths, since a threshold may be any number. Adding 0 turns -0 into 0.
export const exact = (points: number): number => Number(points.toFixed(6)) + 0
export const sumOf = (findings: Finding[]): number => exact(findings.reduce((sum, { weight }) => sum + weight, 0))

/** In points: a fainter word is not worth citing. */
const WORTH_CITING = 0.1

/** Single words describe what is asked for, so they count towards the weightiest phrase that points their way. */
function gatherWords(words: Finding[], phrases: Finding[]): Finding {
  const weight = sumOf(words)
  const agrees = (finding: Finding) => finding.weight * Math.sign(weight) >= WORTH_CITING && finding.spans.length > 0
  const heaviest = (all: Finding[]) => all.filter(agrees).toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
  const [main] = heaviest(phrases)
  if (main) return { id: main.id, weight, spans: [] }
  // A word of a phrase that points the other way only tempers that phrase.
  const taken = phrases.flatMap(({ spans }) => spans)
  const isFree = (word: Span) => !taken.some(({ start, end }) => start < word.end && word.start < end)
  const spans = heaviest(words).flatMap((word) => word.spans.filter(isFree))
  return { id: weight > 0 ? 'hard-topic' : 'easy-topic', weight, spans }
}

/** The model's points by reason, in tenths. */
export function weigh(message: Reading, { baseline, weights } = (shipped ??= loadModel())): Finding[] {
  const known = featuresOf(message).filter(({ name }) => weights.has(name))
  const all = known.map(({ name, scale, reason: id = '', spans }) => ({
    id,
    weight: scale * weights.get(name)!,
    spans,
  }))
  const [words, named] = [all.filter(({ id }) => !id), all.filter(({ id }) => id)]
  const findings = [...Map.groupBy([...named, gatherWords(words, named)], ({ id }) => id)].map(([id, parts]) => ({
    id,
    weight: Math.round(sumOf(parts) * 10) / 10,
    spans: [...new Set(parts.flatMap(({ spans }) => spans))],
  }))
  return [{ id: 'baseline', weight: baseline, spans: [] }, ...findings.filter(({ weight }) => weight !== 0)]
}
