import { byTier, type Tier } from '../../server/contract/tiers.ts'
import type { Verdict } from '../../server/contract/verdict.ts'
import { emptyMemory } from '../../server/judge/memory.ts'
import type { Model } from '../../server/judge/model.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { noteReply } from '../../server/judge/reply.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import type { Conversation, LabelledTurn } from './corpus.ts'

export interface Outcome extends LabelledTurn, Verdict {
  group?: string
  file?: string
  /** The turn before, and the tier that it got. */
  previous?: { text: string; tier: Tier }
}

/** The whole judge on each turn, with the shipped model unless another is given. */
export function verdictsOf({ turns, options = defaultOptions }: Conversation, model?: Model): Verdict[] {
  let memory = emptyMemory
  return turns.map((turn) => {
    const judged = judgeTurn(turn, noteReply(memory, turn.replyTail ?? '', options, model), options, model)
    memory = judged.memory
    return judged.verdict
  })
}

/** The labelled turns with their verdicts, which are the shipped judge's unless given. */
export function outcomesOf(conversations: Conversation[], given?: Map<Conversation, Verdict[]>): Outcome[] {
  const outcomes = conversations.flatMap((conversation) => {
    const { turns, group, file } = conversation
    const verdicts = given?.get(conversation) ?? verdictsOf(conversation)
    return turns.map((turn, index) => {
      const previous = index > 0 ? { text: turns[index - 1]!.text, tier: verdicts[index - 1]!.tier } : undefined
      return { ...turn, ...verdicts[index]!, group, file, previous }
    })
  })
  return outcomes.filter(({ labels }) => labels.length > 0)
}

export const isRight = ({ labels, tier }: Outcome): boolean => labels.includes(tier)
export const labelledOnly = (outcomes: Outcome[], tier: Tier): Outcome[] =>
  outcomes.filter(({ labels }) => labels.every((label) => label === tier))

/** NaN when there is nothing to measure. */
export const share = (outcomes: Outcome[], counts: (outcome: Outcome) => boolean): number =>
  outcomes.filter(counts).length / outcomes.length

export function measure(outcomes: Outcome[]) {
  const without = (tier: Tier): Outcome[] => outcomes.filter(({ labels }) => !labels.includes(tier))
  return {
    right: share(outcomes, isRight),
    starved: share(without('low'), ({ tier }) => tier === 'low'),
    falseMax: share(without('max'), ({ tier }) => tier === 'max'),
    recall: byTier((tier) => share(labelledOnly(outcomes, tier), isRight)),
  }
}
