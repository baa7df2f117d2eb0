import { hash } from 'node:crypto'
import { judgeConversation } from '../../server/judge/index.ts'
import { lower } from '../../server/contract/tiers.ts'
import type { Message, Tier } from '../../server/judge/types.ts'
import type { Conversation } from '../judge/corpus.ts'
import type { Assumptions } from './assumptions.ts'
import { workAt } from './meter.ts'

export interface Turn extends Message {
  /** The lowest of its labels. */
  needs: Tier
  judged: Tier
  /** The requests that it takes at `high`. */
  steps: number
}

/** The turns between two compactions, and the size of the conversation before the first of them. */
export interface Stretch {
  opening: number
  turns: Turn[]
}

export type Session = Stretch[]

/** A session's turns before the cost model gives them a size. `luck`, in [0, 1), decides how long one takes. */
export type Chain = (Omit<Turn, 'steps'> & { luck: number })[]

/** Each conversation is replayed once per seed, with other turn lengths and other neighbours. */
const SEEDS = Array.from({ length: 10 }, (_, seed) => seed)

/** Uniform in [0, 1), and the same for the same key. */
const draw = (...key: unknown[]) => hash('sha256', JSON.stringify(key), 'buffer').readUInt32BE() / 2 ** 32

/** Geometric: after each step, the turn ends with the same chance. */
export const stepsOf = (mean: number, luck: number): number =>
  1 + Math.floor(Math.log(1 - luck) / Math.log(1 - 1 / mean))

function chainOf(conversations: Conversation[], seed: number): Chain {
  const turns = conversations.flatMap(({ id, turns: all }) =>
    all.map(({ text, replyTail, labels }, index) => {
      if (labels.length === 0) throw new Error(`${id}: turn ${index + 1} has no label`)
      return { text, replyTail, needs: labels.reduce(lower), luck: draw(seed, id, index) }
    }),
  )
  return judgeConversation(turns).map(({ tier }, index) => ({ ...turns[index], judged: tier }))
}

/** Joins the conversations `length` at a time. */
export const chainsOf = (conversations: Conversation[], length: number): Chain[] =>
  SEEDS.flatMap((seed) => {
    const shuffled = conversations.toSorted((a, b) => draw(seed, a.id) - draw(seed, b.id))
    const groups = Map.groupBy(shuffled, (_, index) => Math.floor(index / length))
    return Array.from(groups.values(), (group) => chainOf(group, seed))
  })

/** Every strategy compacts after the same turns: those that fill the window at `max`. */
export function sessionOf(chain: Chain, model: Assumptions): Session {
  const session = [{ opening: model.firstPrompt, turns: [] }]
  let context = model.firstPrompt
  for (const { luck, ...turn } of chain) {
    if (context >= model.compactAt) {
      context = model.afterCompaction
      session.push({ opening: context, turns: [] })
    }
    const steps = stepsOf(model.steps[turn.needs], luck)
    session.at(-1).turns.push({ ...turn, steps })
    const { requests, output } = workAt('max', steps, model)
    context += requests * (model.stepInput + output)
  }
  return session
}
