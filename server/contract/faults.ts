import * as v from 'valibot'

/** A key in `locale/` with its values, so that the page can say it in the user's language. */
export const phraseSchema = v.object({
  key: v.string(),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
})

export const faultSchema = v.object({
  part: v.picklist(['judge', 'models', 'store', 'host', 'subagent-tools']),
  /** In English. */
  detail: v.string(),
  /** Missing for an error that we have no words of our own for. */
  phrase: v.optional(phraseSchema),
})

export type Phrase = v.InferOutput<typeof phraseSchema>

export type Fault = v.InferOutput<typeof faultSchema> & {
  /** Seconds. */
  ts: number
}
