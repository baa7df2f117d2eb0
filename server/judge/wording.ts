import fitted from './model.json' with { type: 'json' }
import { once } from './once.ts'
import type { Request } from './request.ts'
import { heavyActs, kinds, lightActs } from './grammar.ts'
import type { Span } from './text/spans.ts'
import { isHan, isLatin } from './text/tokens.ts'

/** Points for each feature. */
export type Weights = ReadonlyMap<string, number>

/** What tells `high` from `low` is not what tells `max` from `high`, so each threshold has weights of its own. */
export type Model = Record<'high' | 'max', Weights>

/** The file lists the features by their weight, in hundredths of a point. */
function weightsOf(byWeight: Record<string, string>): Weights {
  const weights = new Map<string, number>()
  for (const [hundredths, features] of Object.entries(byWeight)) {
    for (const feature of features.split(' ')) weights.set(feature, Number(hundredths) / 100)
  }
  return weights
}

export const fittedModel = once((): Model => ({ high: weightsOf(fitted.high), max: weightsOf(fitted.max) }))

/** The most points that wording can add or take. */
const limit = 3
/** Of a long message, this many tokens at each end say enough. */
const tokensPerEnd = 120

export type Features = Map<string, Span>

const pleasantries = kinds('chat', 'assent', 'filler')

/** How many tokens of "thanks! now please …" come before the request. They say nothing about it. */
function openerLength({ hits, tokens }: Request): number {
  let length = 0
  for (const hit of hits) {
    const isAlone = hit.concept !== 'assent' || tokens[hit.to]?.clause !== hit.clause || !isHan(tokens[hit.from]!.text)
    if (hit.from === length && pleasantries.has(hit.concept) && isAlone) length = hit.to
  }
  return length
}

/** What kind of message it is at what length, and which acts open and close it. */
function shapesOf({ hits, size, isHeavy, isLight, isQuestion }: Request): string[] {
  if (hits.length === 0) return []
  const acts = hits.filter(({ concept }) => lightActs.has(concept) || heavyActs.has(concept) || concept === 'fault')
  const kind = (isHeavy ? 'heavy' : isLight ? 'light' : 'plain') + (isQuestion ? '?' : '')
  const length = Math.round(1.5 * Math.log2(size + 1))
  return [
    kind,
    `${length}`,
    `${kind}${length}`,
    `${acts[0]?.concept}<`,
    `>${acts.at(-1)?.concept}`,
    `${kind}>${acts.at(-1)?.concept}`,
  ]
}

/** Words, pairs of neighbours, the first word, the last of each clause, and kinds of phrase; each at its first place. */
export function featuresOf(request: Request): Features {
  const { byConcept } = request
  const all = request.tokens.slice(openerLength(request))
  const tokens = all.length > 2 * tokensPerEnd ? [...all.slice(0, tokensPerEnd), ...all.slice(-tokensPerEnd)] : all
  const features: Features = new Map()
  const add = (feature: string, span: Span): unknown => features.has(feature) || features.set(feature, span)
  tokens.forEach((token, index) => {
    const next = tokens[index + 1]
    add(token.text, token)
    if (index === 0) add(`^${token.text}`, token)
    if (next?.clause !== token.clause) add(`${token.text}.`, token)
    else add(token.text + (isHan(token.text) ? '' : '_') + next.text, { start: token.start, end: next.end })
  })
  for (const [concept, [hit]] of byConcept) if (!pleasantries.has(concept)) add(`:${concept}`, hit!)
  for (const shape of shapesOf(request)) add(`=${shape}`, { start: 0, end: 0 })
  return features
}

/** Keeps a long message from outweighing a short one by its count of words alone. */
export const damping = (features: Features): number => 4 / Math.sqrt(features.size + 8)

const telling = (feature: string): boolean =>
  isHan(feature) ? /^\p{sc=Han}{2}/u.test(feature) : (isLatin(feature) && feature.length > 3) || feature[0] === ':'

/** The points for these features, and the places that weighed most in that direction. */
export function weigh(features: Features, weights: Weights): { points: number; heaviest: Span[] } {
  const known: { feature: string; span: Span; weight: number }[] = []
  for (const [feature, span] of features) {
    const weight = weights.get(feature)
    if (weight) known.push({ feature, span, weight })
  }
  const sum = known.reduce((total, { weight }) => total + weight, 0) * damping(features)
  const ranked = known
    .filter(({ feature, weight }) => weight * sum > 0 && telling(feature))
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
  const heaviest: Span[] = []
  for (const { span } of ranked) {
    if (heaviest.length < 3 && heaviest.every(({ start, end }) => span.end <= start || span.start >= end))
      heaviest.push(span)
  }
  return { points: Math.max(-limit, Math.min(limit, sum)), heaviest }
}
