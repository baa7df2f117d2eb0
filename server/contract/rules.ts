import * as v from 'valibot'
import { tierSchema } from './tiers.ts'

/** All of its conditions must hold: any of `words` in the message, the `project`, the `model`. */
export const ruleSchema = v.object({
  words: v.optional(v.array(v.string())),
  /** The workspace's folder name or path. */
  project: v.optional(v.string()),
  /** A model's id, or `provider/model`. */
  model: v.optional(v.string()),
  tier: v.optional(tierSchema),
  floor: v.optional(tierSchema),
  ceiling: v.optional(tierSchema),
})

export type Rule = v.InferOutput<typeof ruleSchema>

/** Equal for equal rules, wherever they stand in the list. */
export const ruleKey = ({ words, project, model, tier, floor, ceiling }: Rule): string =>
  JSON.stringify([words, project, model, tier, floor, ceiling])

/** A project's name, from its path on any system. */
export const folderName = (path: string | null | undefined): string | undefined =>
  path?.split(/[\\/]/).findLast(Boolean)
