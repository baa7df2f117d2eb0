import { featuresOf } from './features.ts'
import { kinds, lightActs } from './grammar.ts'
import { defaultOptions } from './options.ts'
import { has, leftOver, wordsAt } from './reading.ts'
import type { Request } from './request.ts'
import { sumOf, tenths, verdictOf } from './score.ts'
import { firedSignals } from './signals.ts'
import type { JudgeOptions, Reason, Verdict } from './types.ts'
import { heaviest, type Model, pointsFor, type Weights } from './wording.ts'

/** Where every request starts: inside `high`, so that `low` needs evidence. */
const baseline = 3.5
const lengthPoints = [1, 1, 2]
/** Hard work is told in words that the model has not seen, so ordinary wording takes little from the signals for `max`. */
const mostTakenFromMax = 1

function lengthReasons({ own }: Request, { lengthTiers }: JudgeOptions): Reason[] {
  const { length } = own.replace(/\s{2,}/g, ' ').trim()
  const passed = lengthTiers.filter((limit) => length > limit).length
  const weight = lengthPoints.slice(0, passed).reduce((sum, points) => sum + points, 0)
  return weight ? [{ id: 'length', weight, words: [] }] : []
}

/** The points that do not come from the fitted model. */
export function signalReasons(request: Request, options: JudgeOptions): Reason[] {
  const fired = firedSignals(request).map(({ id, weight, spans }) => ({ id, weight, words: wordsAt(request, spans) }))
  return [{ id: 'baseline', weight: baseline, words: [] }, ...fired, ...lengthReasons(request, options)]
}

/** It opens with a word that is in no phrase and that the model has never seen, and half of its words are like that. */
function isUnfamiliar(request: Request, model: Model): boolean {
  const words = leftOver(request, kinds(...request.byConcept.keys()))
  const unknown = words.filter(({ text }) => !model.high.has(text) && !model.max.has(text))
  return unknown.length > 0 && unknown[0] === request.tokens[0] && 2 * unknown.length >= words.length
}

/** `low` needs evidence. The less of it the phrases give, the further below `high` the wording must score. */
function benefitOfDoubt(request: Request, model: Model): number {
  const constructs = has(request, 'construct') || (has(request, 'build') && has(request, 'feature', 'system'))
  if (constructs && request.isHeavy && !request.isQuestion && !has(request, 'detail', 'note')) return 3
  if (request.isDeep && has(request, 'why')) return 3
  if (has(request, 'fault') && !request.isQuestion && !has(request, ...lightActs)) return 1
  if (has(request, ...lightActs, 'detail')) return request.isLight && !has(request, 'surprise') ? 0 : 0.25
  if (request.isForeign || isUnfamiliar(request, model)) return 3
  if (request.isDeep) return 1
  if (request.isHeavy) return 0.5
  // A plain statement is often a symptom.
  return request.isQuestion ? 0 : 0.25
}

/**
 * The model scores a request once against each threshold. One that clears `high` but not `max` lies between them, by
 * how far it is from each. These are the default thresholds, so that moving a threshold moves no score.
 */
function wordingReasons(request: Request, signalled: number, model: Model): Reason[] {
  const { scoreHigh, scoreMax } = defaultOptions
  const features = featuresOf(request)
  const reasonFor = (score: number, weights: Weights): Reason[] => {
    const weight = tenths(score - signalled)
    return weight ? [{ id: 'wording', weight, words: wordsAt(request, heaviest(features, weights, weight)) }] : []
  }
  const aboveLow = tenths(signalled + pointsFor(features, model.high) + benefitOfDoubt(request, model) - scoreHigh)
  if (aboveLow < 0) return reasonFor(scoreHigh + aboveLow, model.high)
  const belowMax = tenths(scoreMax - signalled - Math.max(-mostTakenFromMax, pointsFor(features, model.max)))
  if (belowMax <= 0) return reasonFor(scoreMax - belowMax, model.max)
  const between = scoreHigh + ((scoreMax - scoreHigh - 0.1) * aboveLow) / (aboveLow + belowMax)
  const agrees = signalled >= scoreHigh && signalled < scoreMax && Math.abs(between - signalled) < 0.5
  return agrees ? [] : reasonFor(between, signalled >= scoreMax ? model.max : model.high)
}

/** What a request needs by its own words, whatever came before it. */
export function judgeContent(request: Request, options: JudgeOptions, model: Model): Verdict {
  const reasons = signalReasons(request, options)
  const builtIn = reasons.filter(({ id }) => !id.endsWith('-keyword'))
  return verdictOf([...reasons, ...wordingReasons(request, sumOf(builtIn), model)], 'content', options)
}
