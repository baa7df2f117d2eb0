import * as v from 'valibot'
import type { Change, Child, Row } from '../http/wire.ts'
import { tiers } from '../contract/tiers.ts'

export const tierSchema = v.picklist(tiers)
export const effortSchema = v.nullable(v.string())
export const reasonsSchema = v.array(v.object({ id: v.string(), weight: v.number(), words: v.array(v.string()) }))
const changeCore = v.object({ kind: v.string() })
export const changeSchema = v.custom<Change>((value) => v.is(changeCore, value))

const sent = { task: v.string(), tier: tierSchema, provider: v.string(), model: v.string(), effort: effortSchema }

// Enough to keep a damaged record off the page. Other fields pass as they are, those of later versions included.
const rowCore = v.object({
  ...sent,
  turn: v.number(),
  ts: v.number(),
  score: v.number(),
  reasons: reasonsSchema,
  thresholds: v.object({ high: v.number(), max: v.number() }),
  source: v.string(),
  changes: v.array(changeSchema),
  usage: v.optional(v.object({ outputTokens: v.number(), outputByEffort: v.array(v.object({ tokens: v.number() })) })),
})
const childCore = v.object({ ...sent, session: v.string() })

export const rowSchema = v.custom<Row>((value) => v.is(rowCore, value))
export const childSchema = v.custom<Child>((value) => v.is(childCore, value))
