import * as v from 'valibot'
import { type Tier, tiers } from '../contract/tiers.ts'

const tier = v.nullable(v.picklist(tiers))
const count = v.pipe(v.number(), v.integer(), v.minValue(0))

const flag = v.boolean()
const replySchema = v.object({
  asks: flag,
  asksDetail: flag,
  asksLeave: flag,
  offers: flag,
  unfinished: flag,
  finished: flag,
  interrupted: flag,
  soundsHard: flag,
  offered: tier,
  menu: v.array(tier),
})

export const memorySchema = v.object({
  /** The tier of the last turn that was not small talk. */
  last: tier,
  /** The tier of the open task, which outlasts a quick question or a commit in between. */
  task: tier,
  /** How many easy turns have passed since the task was last worked on. */
  asides: count,
  /** The task is a discussion, whose single steps are lighter than the whole. */
  discussing: v.boolean(),
  /** The task is to mend a fault. */
  mending: v.boolean(),
  /** How many attempts at the task the user has reported as failed. */
  failures: count,
  /** A hash of the last message, to notice it being sent again. No text is kept. */
  fingerprint: v.number(),
  reply: v.fallback(v.nullable(replySchema), null),
})

/** What the judge carries from one turn to the next. */
export type JudgeMemory = v.InferOutput<typeof memorySchema>

export const emptyMemory: JudgeMemory = {
  last: null,
  task: null,
  asides: 0,
  discussing: false,
  mending: false,
  failures: 0,
  fingerprint: 0,
  reply: null,
}

/** The turn really ran as work of this tier, so a go-ahead resumes there. */
export const withOpenTask = (memory: JudgeMemory, ranOn: Tier): JudgeMemory =>
  ranOn === 'low' ? { ...memory, last: ranOn } : { ...memory, last: ranOn, task: ranOn, asides: 0 }

/** The turn got no answer: resending it is no retry, but "continue" still resumes its work. */
export const withoutAttempt = (before: JudgeMemory, after: JudgeMemory): JudgeMemory => ({
  ...after,
  failures: before.failures,
  fingerprint: before.fingerprint,
})
