import * as v from 'valibot'
import { type Tier, tierSchema } from '../contract/tiers.ts'

const tier = v.nullable(tierSchema)
const count = v.pipe(v.number(), v.integer(), v.minValue(0))

/** What the end of the agent's reply leaves open. */
const replySchema = v.object({
  /** It ends on a question. */
  asks: v.boolean(),
  /** It proposes to do something. */
  offers: v.boolean(),
  /** It speaks of work that lies ahead, or broke off while still at work. */
  unfinished: v.boolean(),
  /** It reports work as done. */
  finished: v.boolean(),
  /** The tier of what it proposes, and of each option of its menu, where it says what that is. */
  offered: tier,
  menu: v.array(tier),
})

export const memorySchema = v.object({
  /** The tier of the last turn that was not small talk. */
  last: tier,
  /** The tier of the open task, which outlasts a quick question or a commit in between. */
  task: tier,
  /** How many easy turns have passed since the task was last worked on. */
  easyTurns: v.optional(count, 0),
  /** The task is to fix a fault. */
  isFixing: v.optional(v.boolean(), false),
  /** How many attempts at the task the user has reported as failed. */
  failures: count,
  /** A hash of the last message, to notice it being sent again. */
  fingerprint: v.number(),
  reply: v.fallback(v.nullable(replySchema), null),
  /** The reply that the last message accepted, which is open again if that turn fails. */
  accepted: v.fallback(v.nullable(replySchema), null),
})

export type Reply = v.InferOutput<typeof replySchema>
/** What the judge carries from one turn to the next. It holds no text. */
export type JudgeMemory = v.InferOutput<typeof memorySchema>

export const emptyMemory: JudgeMemory = v.parse(memorySchema, { last: null, task: null, failures: 0, fingerprint: 0 })

/** The turn really ran as work of this tier, so a go-ahead resumes there. */
export function withOpenTask(memory: JudgeMemory, ranOn: Tier): JudgeMemory {
  return { ...memory, last: ranOn, task: ranOn, easyTurns: 0 }
}

/** The turn got no answer: resending it is no retry and no further failure, but "continue" still resumes its work. */
export function withoutAttempt({ last, failures, fingerprint }: JudgeMemory, after: JudgeMemory): JudgeMemory {
  return { ...after, last, failures, fingerprint, reply: after.reply ?? after.accepted }
}
