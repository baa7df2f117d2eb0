import fitted from './model.json' with { type: 'json' }
import { once } from './once.ts'
import type { Reading } from './reading.ts'
import type { Span } from './text/spans.ts'
import { isHan, isLatin } from './text/tokens.ts'

/** Points for each feature. */
export type Model = ReadonlyMap<string, number>

/** The file lists the features by their weight, in hundredths of a point. */
export const fittedModel = once((): Model => {
  const model = new Map<string, number>()
  for (const [hundredths, features] of Object.entries(fitted)) {
    for (const feature of features.split(' ')) model.set(feature, Number(hundredths) / 100)
  }
  return model
})

/** The most points that wording can add or take. */
export const wordingLimit = 3
/** Of a long message, this many tokens at each end say enough. */
const tokensPerEnd = 120

/** Words, pairs of neighbours, and how the message opens and its clauses close; each at its first place. */
export function featuresOf({ tokens: all }: Reading): Map<string, Span> {
  const tokens = all.length > 2 * tokensPerEnd ? [...all.slice(0, tokensPerEnd), ...all.slice(-tokensPerEnd)] : all
  const features = new Map<string, Span>()
  const add = (feature: string, span: Span): unknown => features.has(feature) || features.set(feature, span)
  tokens.forEach((token, index) => {
    const next = tokens[index + 1]
    add(token.text, token)
    if (index === 0) add(`^${token.text}`, token)
    if (next?.clause !== token.clause) add(`${token.text}.`, token)
    else add(token.text + (isHan(token.text) ? '' : '_') + next.text, { start: token.start, end: next.end })
  })
  return features
}

/** Keeps a long message from outweighing a short one by its count of words alone. */
export const damping = (featureCount: number): number => 4 / Math.sqrt(featureCount + 8)

const isWord = (feature: string): boolean => feature.length > 1 && (isHan(feature) || isLatin(feature))

/** The model's points for a message, and the places that weighed most in that direction. */
export function weighWording(reading: Reading, model: Model): { points: number; heaviest: Span[] } {
  const features = featuresOf(reading)
  const known = [...features].flatMap(([feature, span]) => {
    const weight = model.get(feature)
    return weight ? { feature, span, weight } : []
  })
  const sum = known.reduce((total, { weight }) => total + weight, 0) * damping(features.size)
  const ranked = known
    .filter(({ feature, weight }) => weight * sum > 0 && isWord(feature))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
  const heaviest: Span[] = []
  for (const { span } of ranked) {
    if (heaviest.length < 3 && heaviest.every(({ start, end }) => span.end <= start || span.start >= end))
      heaviest.push(span)
  }
  return { points: Math.max(-wordingLimit, Math.min(wordingLimit, sum)), heaviest }
}
