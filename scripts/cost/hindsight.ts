import type { Tier } from '../../server/judge/types.ts'
import type { Price } from '../../ui/receipt/prices.ts'
import type { Assumptions } from './assumptions.ts'
import { costOf, tokensOf } from './meter.ts'
import type { Stretch } from './sessions.ts'

/**
 * The cheapest schedule that never goes below the judge.
 * A level reads the whole conversation up to its last use, however often it was used before, so until then using it
 * is free. That leaves two choices: the last turn at low and the last turn at high.
 */
export function cheapestSchedule(stretch: Stretch, price: Price, model: Assumptions): Tier[] {
  const judged = stretch.turns.map((turn) => turn.judged)
  const lastTurns = (served: Tier[]) =>
    [-1, ...judged.keys()].filter((turn) => turn < 0 || served.includes(judged[turn]))
  const candidates = lastTurns(['low']).flatMap((lastLow) =>
    lastTurns(['low', 'high']).map((lastHigh) => {
      const schedule = judged.map((tier, turn) => {
        if (tier === 'low' && turn <= lastLow) return 'low'
        return tier !== 'max' && turn <= lastHigh ? 'high' : 'max'
      })
      return { schedule, cost: costOf(tokensOf(stretch, schedule, model), price) }
    }),
  )
  return candidates.reduce((best, candidate) => (candidate.cost < best.cost ? candidate : best)).schedule
}
