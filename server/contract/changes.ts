import * as v from 'valibot'
import { faultSchema } from './faults.ts'
import { ruleSchema } from './rules.ts'
import { tierSchema } from './tiers.ts'

// The steps from a verdict to the effort that was sent. Each is worded in `locale/` as `change.<kind>`.

const shift = { from: tierSchema, to: tierSchema }

const opinionFailureSchema = v.object({
  cause: v.picklist(['timeout', 'unreachable', 'status', 'bad-reply', 'paused']),
  /** The HTTP status, when that is the cause. */
  status: v.optional(v.number()),
})

/** `opinion` is the session's own model, and `remote` the service at `judgeUrl`. */
const opinionSchema = v.object({ kind: v.picklist(['opinion', 'remote']), ...shift, ms: v.optional(v.number()) })

/** Evidence that came up after the verdict. It never lowers the turn. */
export const raiseSchema = v.variant('kind', [
  opinionSchema,
  /** A message sent mid-turn, an answer in a question card, or an approved plan; `task` is the message's opening. */
  v.object({ kind: v.picklist(['steering', 'answer', 'approved-plan']), ...shift, task: v.optional(v.string()) }),
  v.object({ kind: v.literal('escalation'), ...shift, failures: v.number(), reason: v.optional(v.string()) }),
  v.object({ kind: v.literal('growth'), ...shift, count: v.number(), reason: v.string() }),
  v.object({ kind: v.literal('skill'), ...shift, name: v.string() }),
])

const holdSchema = v.object({
  kind: v.literal('hold'),
  /** `from` would do, but going there would re-read `missTokens`. */
  ...shift,
  missTokens: v.number(),
  /** Set when the hold did come down a tier, which re-reads `paidTokens`. */
  paidTokens: v.optional(v.number()),
})

export const changeSchema = v.variant('kind', [
  /** The user's own effort went out. */
  v.object({
    kind: v.picklist(['disabled', 'other-provider', 'subagents-off', 'menu', 'manual', 'explicit', 'thinking-off']),
  }),
  /** An effort named outright, in the message, by a child's parent, or in `AUTO_EFFORT`. */
  v.object({ kind: v.picklist(['marker', 'unknown-marker', 'parent', 'env']), asked: v.string() }),
  v.object({ kind: v.picklist(['once', 'pick', 'redo', 'hurry']), to: tierSchema }),
  v.object({ kind: v.picklist(['image', 'plan', 'goal', 'fork', 'floor', 'ceiling', 'peak']), ...shift }),
  v.object({ kind: v.literal('rule'), ...shift, rule: ruleSchema }),
  raiseSchema,
  holdSchema,
  /** The user chose Drop now, and accepted this re-read. */
  v.object({ kind: v.literal('dropped'), missTokens: v.number() }),
  /** Thinking cannot go on or off inside a turn, so `effort` stayed. */
  v.object({ kind: v.literal('thinking-kept'), effort: v.nullable(v.string()) }),
  /** The model lacks `asked`, its provider refused it, or it gives the same request as `effort`. */
  v.object({
    kind: v.picklist(['raised', 'capped', 'refused', 'same-on-wire']),
    asked: v.string(),
    effort: v.string(),
  }),
  v.object({ kind: v.picklist(['small-talk-off', 'unsupported', 'all-refused']) }),
  v.object({ kind: v.picklist(['opinion-failed', 'remote-failed']), ...opinionFailureSchema.entries }),
  v.object({ kind: v.literal('fault'), ...faultSchema.entries }),
])

/** These say only how a tier maps onto a model. */
export const MAPPING_KINDS: Change['kind'][] = ['raised', 'capped', 'same-on-wire']

export type Change = v.InferOutput<typeof changeSchema>
export type Raise = v.InferOutput<typeof raiseSchema>
export type Hold = v.InferOutput<typeof holdSchema>
export type OpinionFailure = v.InferOutput<typeof opinionFailureSchema>
