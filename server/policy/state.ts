import * as v from 'valibot'
import { emptyMemory, memorySchema } from '../judge/memory.ts'
import type { Trigger } from '../judge/types.ts'
import { ledgerSchema } from './ledger.ts'
import { changeSchema, effortSchema, reasonsSchema, rowSchema, tierSchema } from './row.ts'

/** A reason to think harder that came up after the turn's verdict. */
const raiseSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['steering', 'remote']), to: tierSchema }),
  v.object({ kind: v.literal('escalation'), to: tierSchema, failures: v.number() }),
])

const turnSchema = v.object({
  number: v.number(),
  startedAt: v.number(),
  /** The mode, the price period and the thresholds as they were when the turn began. */
  mode: v.picklist(['auto', 'manual']),
  period: v.picklist(['peak', 'offpeak']),
  thresholds: v.object({ high: v.number(), max: v.number() }),
  task: v.string(),
  verdict: v.object({
    tier: tierSchema,
    score: v.number(),
    reasons: reasonsSchema,
    triggeredBy: v.custom<Trigger>((value) => typeof value === 'string'),
  }),
  /** False while the verdict is only the one carried over from the last turn. */
  judged: v.boolean(),
  marker: v.nullable(v.string()),
  once: v.nullable(tierSchema),
  plan: v.boolean(),
  goal: v.boolean(),
  raises: v.array(raiseSchema),
  /** Tool failures in a row. */
  failures: v.number(),
  /** Faults met on the way. */
  notes: v.array(changeSchema),
  /** The newest request: when it left, and what it made of the turn's row. */
  request: v.nullable(v.object({ at: v.number(), thinking: v.boolean(), row: rowSchema })),
})

const lineageSchema = v.object({
  parent: v.string(),
  /** The parent's turn that started this child, and the tier that it ran on. */
  turn: v.number(),
  level: v.nullable(tierSchema),
  /** A fork that has yet to finish its first turn. */
  forked: v.boolean(),
  /** What the parent asked for. */
  effort: effortSchema,
})

export const stateSchema = v.object({
  version: v.literal(1),
  pick: v.nullable(v.union([tierSchema, v.literal('own')])),
  once: v.nullable(tierSchema),
  /** Skip the cache hold at the next request. */
  drop: v.boolean(),
  /** By "provider/model": what the session would send without the plugin; null is no effort named. */
  own: v.record(v.string(), effortSchema),
  ledgers: v.record(v.string(), ledgerSchema),
  /** The last request, with the model's default filled in. */
  sent: v.nullable(v.object({ provider: v.string(), model: v.string(), effort: effortSchema })),
  memory: memorySchema,
  replyTail: v.string(),
  /** The last judged message. Its text is kept only if it went to the remote judge, which gets it again as context. */
  last: v.nullable(v.object({ tier: tierSchema, text: v.string() })),
  plan: v.boolean(),
  /** Null unless this is a subagent's session. */
  lineage: v.nullable(lineageSchema),
  lastTurn: v.number(),
  /** Stored with the rest, so that a reload mid-turn changes nothing. */
  turn: v.nullable(turnSchema),
})

export type SessionState = v.InferOutput<typeof stateSchema>
export type Turn = v.InferOutput<typeof turnSchema>
export type Lineage = v.InferOutput<typeof lineageSchema>

export const initialState: SessionState = {
  version: 1,
  pick: null,
  once: null,
  drop: false,
  own: {},
  ledgers: {},
  sent: null,
  memory: emptyMemory,
  replyTail: '',
  last: null,
  plan: false,
  lineage: null,
  lastTurn: 0,
  turn: null,
}
