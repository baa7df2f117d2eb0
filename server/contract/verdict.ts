import * as v from 'valibot'
import { tierSchema } from './tiers.ts'

const reasonSchema = v.object({
  /** Worded in `locale/` as `reason.<id>`. */
  id: v.string(),
  /** Points. A verdict's weights add up to its score. */
  weight: v.number(),
  /** The words that counted, as they stand in the message. */
  words: v.array(v.string()),
})

export const verdictSchema = v.object({ tier: tierSchema, score: v.number(), reasons: v.array(reasonSchema) })

export const triggerSchema = v.picklist([
  'content',
  'short',
  'regenerate',
  'correction',
  'hard-retry',
  'intent_force',
  'intent_exclude',
  'intent_inherit',
  'no-task',
  'remote',
])

export type Reason = v.InferOutput<typeof reasonSchema>
export type Verdict = v.InferOutput<typeof verdictSchema>
/** The rule that settled a tier, in the words of dsh-auto-effort 1.0. It is output only: no logic reads it. */
export type Trigger = v.InferOutput<typeof triggerSchema>
