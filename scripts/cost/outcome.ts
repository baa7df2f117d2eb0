import type { Settings } from '../../server/contract/settings.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { isEasy, needsThought, sum } from '../work/measures.ts'
import { costOf, createCache, type Tokens } from './bill.ts'
import { replay } from './replay.ts'
import type { Conversation, Turn } from './workload.ts'

/** One tier for every request, or the plugin with these settings. */
export type Strategy = Tier | Partial<Settings>

export interface Outcome {
  /** Dollars. */
  flash: number
  pro: number
  output: number
  /** The share of easy turns that start at `low`. */
  easyAtLow: number
  /** The share of the steps that needed thought which ran at `low`. */
  starved: number
}

/** One word, with thinking off. */
const OPINION_OUTPUT = 2

function play(turns: Turn[], strategy: Strategy) {
  const isFixed = typeof strategy === 'string'
  const schedule = isFixed ? turns.map(({ prompts }) => prompts.map(() => strategy)) : replay(turns, strategy)
  const asksOpinion = !isFixed && strategy.secondOpinion === 'always'
  const cache = createCache()
  return turns.map((turn, index) => {
    const sent = schedule[index]!
    const opinion: Tokens[] = asksOpinion ? [{ hit: 0, miss: turn.opinionTokens, output: OPINION_OUTPUT }] : []
    return { ...turn, sent, requests: [...opinion, ...sent.map((tier, step) => cache(tier, turn.prompts[step]!))] }
  })
}

const shareOfLow = (sent: (Tier | undefined)[]) => sent.filter((tier) => tier === 'low').length / (sent.length || 1)

export function outcomeOf(conversations: Conversation[], strategy: Strategy): Outcome {
  const played = conversations.flatMap(({ turns }) => play(turns, strategy))
  const requests = played.flatMap((turn) => turn.requests)
  return {
    flash: costOf(requests, 'deepseek-flash'),
    pro: costOf(requests, 'deepseek-v4-pro'),
    output: sum(requests.map(({ output }) => output)),
    easyAtLow: shareOfLow(played.filter(isEasy).map(({ sent }) => sent[0])),
    starved: shareOfLow(played.filter(needsThought).flatMap(({ sent }) => sent)),
  }
}
