import type { Feature } from './features.ts'
import fitted from './model.json' with { type: 'json' }
import { once } from './once.ts'
import type { Span } from './text/spans.ts'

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

const placesNamed = 3
const worthNaming = 0.1

export function pointsFor(features: Map<string, Feature>, weights: Weights): number {
  let sum = 0
  for (const [name, { scale }] of features) sum += scale * (weights.get(name) ?? 0)
  return sum
}

/** The places that weigh most upwards, or downwards if `direction` is negative. */
export function heaviest(features: Map<string, Feature>, weights: Weights, direction: number): Span[] {
  const places: { span: Span; points: number }[] = []
  for (const [name, { scale, span }] of features) {
    const points = span ? Math.sign(direction) * scale * (weights.get(name) ?? 0) : 0
    if (span && points >= worthNaming) places.push({ span, points })
  }
  const named: Span[] = []
  for (const { span } of places.toSorted((a, b) => b.points - a.points)) {
    if (named.every(({ start, end }) => span.end <= start || span.start >= end)) named.push(span)
    if (named.length === placesNamed) break
  }
  return named
}
