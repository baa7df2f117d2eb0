import type { RuleId } from './reasons.ts'
import type { JudgeOptions, Reason, Tier, Trigger, Verdict } from './types.ts'

/** Points go in tenths. Adding 0 turns -0 into 0. */
export const tenths = (points: number): number => Math.round(points * 10) / 10 + 0

function tierOf(score: number, { scoreHigh, scoreMax }: JudgeOptions): Tier {
  if (score >= scoreMax) return 'max'
  return score >= scoreHigh ? 'high' : 'low'
}

// Finer than tenths, since a threshold may be any number.
const exact = (points: number): number => Number(points.toFixed(6)) + 0

export const sumOf = (reasons: Reason[]): number => reasons.reduce((sum, { weight }) => sum + weight, 0)

export function verdictOf(reasons: Reason[], triggeredBy: Trigger, options: JudgeOptions): Verdict {
  const score = exact(sumOf(reasons))
  return { tier: tierOf(score, options), score, reasons, triggeredBy }
}

/** A rule names a tier, and weighs whatever it takes to bring the score there. */
export interface Ruling {
  id: RuleId
  tier: Tier
  words: string[]
  trigger: Trigger
}

function scoreFor(tier: Tier, from: number, { scoreHigh, scoreMax }: JudgeOptions): number {
  if (tier === 'max') return scoreMax
  if (tier === 'low') return Math.min(from, scoreHigh - 1)
  return from < scoreHigh ? scoreHigh : Math.max(scoreHigh, scoreMax - 1)
}

export function applyRuling(verdict: Verdict, { id, tier, words, trigger }: Ruling, options: JudgeOptions): Verdict {
  const weight = tier === verdict.tier ? 0 : exact(scoreFor(tier, verdict.score, options) - verdict.score)
  return verdictOf([...verdict.reasons, { id, weight, words }], trigger, options)
}

/** A verdict that one rule settles alone. */
export const ruled = (ruling: Ruling, options: JudgeOptions): Verdict =>
  applyRuling(verdictOf([], ruling.trigger, options), ruling, options)
