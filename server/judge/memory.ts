import * as v from 'valibot'
import { tiers } from '../contract/tiers.ts'

const tier = v.nullable(v.picklist(tiers))
const count = v.pipe(v.number(), v.integer(), v.minValue(0))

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
}
