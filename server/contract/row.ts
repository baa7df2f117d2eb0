import * as v from 'valibot'
import { changeSchema } from './changes.ts'
import { tierSchema } from './tiers.ts'
import { triggerSchema, verdictSchema } from './verdict.ts'

/** How many characters of a message are stored. */
export const TASK_LENGTH = 120

/** Null when the request named none and the model has no default. */
export const effortSchema = v.nullable(v.string())
export const periodSchema = v.picklist(['peak', 'offpeak'])
const mappingSchema = v.picklist(['exact', 'raised', 'capped'])

/** Who decided. `off`, `menu`, `manual`, `explicit` and `fault` send the user's own effort. */
export const sourceSchema = v.picklist([
  'off',
  'hurry',
  'once',
  'parent',
  'pick',
  'menu',
  'env',
  'manual',
  'explicit',
  'auto',
  'fault',
])

/** As the provider reported them. `null` is unknown, which is not 0. */
const tokensSchema = v.object({
  /** How many requests reported. */
  requests: v.number(),
  /** Prompt tokens that were not read from the cache. */
  inputTokens: v.number(),
  cacheReadTokens: v.nullable(v.number()),
  /** Reasoning included. */
  outputTokens: v.number(),
  reasoningTokens: v.nullable(v.number()),
  /** The part of `inputTokens` that was cached at the previous effort and missed because we switched. */
  rereadTokens: v.nullable(v.number()),
})

const usageSchema = v.object({
  ...tokensSchema.entries,
  outputByEffort: v.array(v.object({ effort: effortSchema, tokens: v.number() })),
  ms: v.number(),
})

const sent = { provider: v.string(), model: v.string(), effort: effortSchema }

/** What all booked requests have in common. */
const booked = {
  ...sent,
  /** DeepSeek's price period; null on other providers. */
  period: v.nullable(periodSchema),
  /** Time spent waiting for the model, failed attempts included. */
  ms: v.number(),
  /** Null while no request has reported any. */
  tokens: v.nullable(tokensSchema),
}

/** A run of a turn's requests that went to one model at one effort. */
export const stretchSchema = v.object({
  ...booked,
  /** Its first and last step. A step that is tried again at another effort is in two stretches. */
  step: v.number(),
  lastStep: v.number(),
  /** Retries included. */
  attempts: v.number(),
  level: v.nullable(tierSchema),
  source: sourceSchema,
  ownEffort: effortSchema,
  /** Why it differs from the stretch before. Null for the first, after a switch of model, and when a pick was cleared. */
  cause: v.nullable(changeSchema),
})

/** A request beside the turn's own. */
export const sideRequestSchema = v.object({
  ...booked,
  purpose: v.picklist(['opinion', 'compaction']),
  /** Seconds. */
  ts: v.number(),
})

export const childSchema = v.object({
  ...sent,
  session: v.string(),
  task: v.string(),
  tier: tierSchema,
  source: sourceSchema,
})

/** One turn. The optional fields are missing from rows that version 2 stored. */
export const rowSchema = v.object({
  turn: v.number(),
  /** Seconds. */
  ts: v.number(),
  /** The message's opening, with secrets masked. Empty where there was no text or none is kept. */
  task: v.string(),
  /** The verdict, before any limit. After a second opinion `tier` is its answer, and the points are the local guess. */
  ...verdictSchema.entries,
  thresholds: v.object({ high: v.number(), max: v.number() }),
  source: sourceSchema,
  /** These, and the fields down to `ownEffort`, describe the newest request. */
  changes: v.array(changeSchema),
  /** The tier after every change; null when the user's own effort went out. */
  level: v.nullable(tierSchema),
  ...sent,
  /** The model's limits only. */
  mapping: v.nullable(mappingSchema),
  /** What would have gone out without the plugin. */
  ownEffort: effortSchema,
  /** DeepSeek's price period when the turn began; null on other providers. */
  period: v.nullable(periodSchema),
  triggered_by: triggerSchema,
  labels: v.array(v.string()),
  note: v.picklist(['', 'unsupported', 'explicit']),
  /** The workspace's folder name; null if the session has none. */
  project: v.optional(v.nullable(v.string())),
  /** What the tier `max` would have sent on that model. */
  topEffort: v.optional(effortSchema),
  /** Set in a subagent's session. */
  parent: v.optional(v.string()),
  outcome: v.optional(v.picklist(['running', 'completed', 'stopped', 'failed'])),
  /** Read them with `stretchesOf`, which also serves older rows. */
  stretches: v.optional(v.array(stretchSchema)),
  /** The sum of the stretches. */
  usage: v.optional(usageSchema),
  sideRequests: v.optional(v.array(sideRequestSchema)),
  children: v.optional(v.array(childSchema)),
})

export type Row = v.InferOutput<typeof rowSchema>
export type Stretch = v.InferOutput<typeof stretchSchema>
export type SideRequest = v.InferOutput<typeof sideRequestSchema>
export type Child = v.InferOutput<typeof childSchema>
export type Tokens = v.InferOutput<typeof tokensSchema>
export type Usage = v.InferOutput<typeof usageSchema>
export type Source = v.InferOutput<typeof sourceSchema>
export type Mapping = v.InferOutput<typeof mappingSchema>
export type Period = v.InferOutput<typeof periodSchema>

/** What one request gets, and why. */
export type EffortChoice = Pick<Row, 'source' | 'level' | 'effort' | 'mapping' | 'changes'>
