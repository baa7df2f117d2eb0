import { judgeConversation } from '../../server/judge/index.ts'
import { tiers } from '../../server/contract/tiers.ts'
import type { Tier } from '../../server/judge/types.ts'
import type { Conversation, LabelledTurn } from './corpus.ts'

export interface Outcome extends LabelledTurn {
  tier: Tier
}

type Judge = (turns: LabelledTurn[]) => Tier[]

export const judges = {
  'this judge': (turns) => judgeConversation(turns).map(({ tier }) => tier),
  'always high': (turns) => turns.map(() => 'high'),
  'length alone': (turns) => turns.map(({ text }) => (text.length < 45 ? 'low' : text.length < 900 ? 'high' : 'max')),
} satisfies Record<string, Judge>

export const outcomesOf = (conversations: Conversation[], judge: Judge = judges['this judge']): Outcome[] =>
  conversations
    .flatMap(({ turns }) => judge(turns).map((tier, index) => ({ ...turns[index]!, tier })))
    .filter(({ labels }) => labels.length > 0)

export const isRight = ({ labels, tier }: Outcome): boolean => labels.includes(tier)
export const labelledOnly = (outcomes: Outcome[], tier: Tier): Outcome[] =>
  outcomes.filter(({ labels }) => labels.every((label) => label === tier))

/** NaN when there is nothing to measure. */
const share = (outcomes: Outcome[], counts: (outcome: Outcome) => boolean): number =>
  outcomes.filter(counts).length / outcomes.length

export function measure(outcomes: Outcome[]) {
  const without = (tier: Tier): Outcome[] => outcomes.filter(({ labels }) => !labels.includes(tier))
  return {
    right: share(outcomes, isRight),
    starved: share(without('low'), ({ tier }) => tier === 'low'),
    falseMax: share(without('max'), ({ tier }) => tier === 'max'),
    recall: Object.fromEntries(tiers.map((tier) => [tier, share(labelledOnly(outcomes, tier), isRight)])) as Record<
      Tier,
      number
    >,
  }
}
