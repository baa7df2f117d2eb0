import * as v from 'valibot'
import { tiers } from './tier.ts'

export const memorySchema = v.object({
  /** The tier of the last turn that was not small talk. */
  last: v.nullable(v.picklist(tiers)),
})

/** What the judge carries from one turn to the next. */
export type JudgeMemory = v.InferOutput<typeof memorySchema>

export const emptyMemory: JudgeMemory = { last: null }
