import type { Tier } from '../../server/judge/types.ts'
import type { TokenCounts } from '../../server/policy/events.ts'
import type { Price } from '../../ui/receipt/prices.ts'
import type { Assumptions } from './assumptions.ts'

export interface Tokens {
  hit: number
  miss: number
  output: number
}

/** The requests that a turn of `steps` steps at `high` takes at `level`, and what each of them writes. */
export function workAt(level: Tier, steps: number, { outputRatio, stepOutput, stepsPower }: Assumptions) {
  const requests = Math.max(1, Math.round(steps * outputRatio[level] ** stepsPower))
  return { requests, output: (steps * stepOutput * outputRatio[level]) / requests }
}

/** The provider's side of a conversation, up to its next compaction: one prefix cache for each level. */
export function createMeter(opening: number, { stepInput }: Assumptions) {
  const cached = { low: 0, high: 0, max: 0 }
  const tokens: Tokens = { hit: 0, miss: 0, output: 0 }
  let context = opening

  function request(level: Tier, output: number): TokenCounts {
    const hit = cached[level]
    const miss = context + stepInput - hit
    // A reply, reasoning included, stays in the conversation, and in the cache of the level that wrote it.
    context += stepInput + output
    cached[level] = context
    tokens.hit += hit
    tokens.miss += miss
    tokens.output += output
    return { inputTokens: miss, cacheReadTokens: hit, outputTokens: output }
  }

  return { request, tokens }
}

/** What a stretch of turns uses when each runs at its level in `schedule`. */
export function tokensOf(
  stretch: { opening: number; turns: { steps: number }[] },
  schedule: Tier[],
  model: Assumptions,
): Tokens {
  const meter = createMeter(stretch.opening, model)
  for (const [index, { steps }] of stretch.turns.entries()) {
    const { requests, output } = workAt(schedule[index], steps, model)
    for (let step = 0; step < requests; step++) meter.request(schedule[index], output)
  }
  return meter.tokens
}

export const costOf = ({ hit, miss, output }: Tokens, price: Price): number =>
  hit * price.hit + miss * price.miss + output * price.output
