import { defaultOptions } from './options.ts'
import { has, wordsAt } from './reading.ts'
import { tenths, verdictOf } from './score.ts'
import { firedSignals } from './signals.ts'
import type { Request } from './request.ts'
import type { JudgeOptions, Reason, Verdict } from './types.ts'
import { featuresOf, type Model, weigh } from './wording.ts'

/** Where every request starts: inside `high`, so that `low` needs evidence. */
const baseline = 3.5
const lengthPoints = [1, 1, 2]

export const sumOf = (reasons: Reason[]): number => reasons.reduce((sum, { weight }) => sum + weight, 0)

function lengthReasons({ own }: Request, { lengthTiers }: JudgeOptions): Reason[] {
  const { length } = own.replace(/\s+/g, ' ').trim()
  const passed = lengthTiers.filter((limit) => length > limit).length
  const weight = lengthPoints.slice(0, passed).reduce((sum, points) => sum + points, 0)
  return weight ? [{ id: 'length', weight, words: [] }] : []
}

/** The points that do not come from the fitted model. */
export function signalReasons(request: Request, options: JudgeOptions): Reason[] {
  const fired = firedSignals(request).map(({ id, weight, spans }) => ({ id, weight, words: wordsAt(request, spans) }))
  return [{ id: 'baseline', weight: baseline, words: [] }, ...fired, ...lengthReasons(request, options)]
}

/** No wording makes these easy. */
const isPlainlyWork = (request: Request): boolean =>
  request.isHeavy &&
  !has(request, 'detail', 'note') &&
  (has(request, 'construct') || (has(request, 'build') && has(request, 'feature', 'system') && !request.isQuestion))

/**
 * The model first says whether the request is easy and, if it is not, how hard. It was fitted to the default
 * thresholds and keeps to them, so that moving a threshold moves no score.
 */
function wordingReasons(request: Request, signalled: number, model: Model): Reason[] {
  const features = featuresOf(request)
  const toHigh = tenths(defaultOptions.scoreHigh - signalled)
  let { points, heaviest } = weigh(features, model.high)
  if (tenths(points) >= toHigh || isPlainlyWork(request)) {
    const hardness = weigh(features, model.max)
    if (hardness.points >= toHigh) ({ points, heaviest } = hardness)
    else if (toHigh > 0 && points > 0) points = toHigh
    else ({ points, heaviest } = { ...hardness, points: toHigh })
  }
  return tenths(points) ? [{ id: 'wording', weight: tenths(points), words: wordsAt(request, heaviest) }] : []
}

/** What a request needs by its own words, whatever came before it. */
export function judgeContent(request: Request, options: JudgeOptions, model: Model): Verdict {
  const reasons = signalReasons(request, options)
  const builtIn = reasons.filter(({ id }) => !id.endsWith('-keyword'))
  return verdictOf([...reasons, ...wordingReasons(request, sumOf(builtIn), model)], 'content', options)
}
