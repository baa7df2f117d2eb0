import type { Settings, Tier } from '../../server/http/wire.ts'
import { higher, isAbove } from '../../server/contract/tiers.ts'
import { type Price, priceOf } from '../../ui/receipt/prices.ts'
import type { Assumptions } from './assumptions.ts'
import { cheapestSchedule } from './hindsight.ts'
import { costOf, tokensOf } from './meter.ts'
import { replay } from './replay.ts'
import type { Session } from './sessions.ts'

/** Gives each turn of each stretch its level. */
export type Strategy = (session: Session, model: Assumptions) => Tier[][]

export interface Outcome {
  /** Dollars. */
  flash: number
  pro: number
  output: number
  /** Turns sent below every one of their labels. */
  underThought: number
  turns: number
}

const offPeak = (model: string) => priceOf({ model, period: 'offpeak' }, 'USD')
export const prices = { flash: offPeak('deepseek-v4-flash'), pro: offPeak('deepseek-v4-pro') }

export const always =
  (level: Tier): Strategy =>
  (session) =>
    session.map(({ turns }) => turns.map(() => level))

export const plugin =
  (settings: Partial<Settings>): Strategy =>
  (session, model) =>
    replay(session, settings, model)

/** Shows how much of a saving comes from the judge's mistakes. */
export const withPerfectJudge =
  (strategy: Strategy): Strategy =>
  (session, model) =>
    strategy(
      session.map(({ opening, turns }) => ({ opening, turns: turns.map((turn) => ({ ...turn, judged: turn.needs })) })),
      model,
    )

/** What `switching: eager` sends. */
export const everyTurn: Strategy = (session) => session.map(({ turns }) => turns.map(({ judged }) => judged))

/** Starts afresh after a compaction, when a switch is free. */
export const neverDown: Strategy = (session) =>
  session.map(({ turns }) => {
    let level: Tier = 'low'
    return turns.map(({ judged }) => (level = higher(level, judged)))
  })

export const hindsight =
  (price: Price): Strategy =>
  (session, model) =>
    session.map((stretch) => cheapestSchedule(stretch, price, model))

export function outcomeOf(strategy: Strategy, sessions: Session[], model: Assumptions): Outcome {
  const sum = { flash: 0, pro: 0, output: 0, underThought: 0, turns: 0 }
  for (const session of sessions) {
    for (const [index, schedule] of strategy(session, model).entries()) {
      const { turns } = session[index]
      const tokens = tokensOf(session[index], schedule, model)
      sum.flash += costOf(tokens, prices.flash)
      sum.pro += costOf(tokens, prices.pro)
      sum.output += tokens.output
      sum.underThought += turns.filter(({ needs }, turn) => isAbove(needs, schedule[turn])).length
      sum.turns += turns.length
    }
  }
  return sum
}
