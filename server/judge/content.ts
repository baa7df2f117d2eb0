import { wordsAt } from './reading.ts'
import { tenths, verdictOf } from './score.ts'
import { type Request, signals } from './signals.ts'
import type { JudgeOptions, Reason, Verdict } from './types.ts'
import { type Model, weighWording } from './wording.ts'

/** Where every request starts: inside `high`, so that `low` needs evidence. */
const baseline = 3.5
const lengthPoints = [1, 1, 2]

function lengthReasons({ own }: Request, { lengthTiers }: JudgeOptions): Reason[] {
  const { length } = own.replace(/\s+/g, ' ').trim()
  const passed = lengthTiers.filter((limit) => length > limit).length
  const weight = lengthPoints.slice(0, passed).reduce((sum, points) => sum + points, 0)
  return weight ? [{ id: 'length', weight, words: [] }] : []
}

/** The points that do not come from the fitted model. */
export function signalReasons(request: Request, options: JudgeOptions): Reason[] {
  const fired = signals.flatMap(({ id, weight, find }) => {
    const spans = find(request)
    return spans ? { id, weight, words: wordsAt(request, spans) } : []
  })
  return [{ id: 'baseline', weight: baseline, words: [] }, ...fired, ...lengthReasons(request, options)]
}

/** What a request needs by its own words, whatever came before it. */
export function judgeContent(request: Request, options: JudgeOptions, model: Model): Verdict {
  const reasons = signalReasons(request, options)
  const { points, heaviest } = weighWording(request, model)
  const weight = tenths(points)
  if (weight) reasons.push({ id: 'wording', weight, words: wordsAt(request, heaviest) })
  return verdictOf(reasons, 'content', options)
}
