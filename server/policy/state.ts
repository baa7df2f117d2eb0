import * as v from 'valibot'
import { changeSchema, raiseSchema } from '../contract/changes.ts'
import { rankOf } from '../contract/efforts.ts'
import { effortSchema, periodSchema, rowSchema, sourceSchema, stretchSchema } from '../contract/row.ts'
import { tierSchema } from '../contract/tiers.ts'
import { type Verdict, verdictSchema } from '../contract/verdict.ts'
import { emptyMemory, memorySchema } from '../judge/memory.ts'
import { workSchema } from '../judge/work/index.ts'
import { ledgerSchema } from './ledger.ts'

/** A tier for one message: from the picker, from `/effort <tier> <text>`, or from Think harder. */
const oneOffSchema = v.object({ tier: tierSchema, from: v.picklist(['pick', 'command', 'redo']) })

const floorsSchema = v.array(v.picklist(['image', 'plan', 'goal']))

const turnSchema = v.object({
  number: v.number(),
  startedAt: v.number(),
  /** The mode, the price period and the thresholds as they were when the turn began. */
  mode: v.picklist(['auto', 'manual']),
  period: periodSchema,
  thresholds: v.object({ high: v.number(), max: v.number() }),
  /** The judge's memory before this turn, for when the turn comes to nothing. */
  memoryBefore: memorySchema,
  /** The history was cleared while it ran, so it keeps no text and writes no row. */
  isCleared: v.boolean(),

  task: v.string(),
  verdict: verdictSchema,
  /** False while the verdict is only the one carried over from the last turn. */
  isJudged: v.boolean(),
  /** The other tiers that the newest message came near; null if the user's words left no room for an opinion. */
  doubts: v.nullable(v.array(tierSchema)),
  markers: v.array(v.string()),
  oneOff: v.nullable(oneOffSchema),
  isHurried: v.boolean(),
  /** The tier that the user asked for "from now on". */
  lastingWish: v.nullable(tierSchema),
  /** The keys of the rules whose words the user wrote. */
  wordRules: v.array(v.string()),
  /** A skill that settles the tier, up or down. */
  skill: v.nullable(v.object({ name: v.string(), tier: tierSchema })),
  /** Why it runs on at least `high`. */
  floors: floorsSchema,
  raises: v.array(raiseSchema),
  work: workSchema,
  /** A second opinion that came in time, and faults met on the way. */
  notes: v.array(changeSchema),

  /** The newest request. `at` is null once it is answered, and `thinking` while nothing binds the turn to it. */
  request: v.nullable(v.object({ at: v.nullable(v.number()), thinking: v.nullable(v.boolean()), row: rowSchema })),
  /** The newest request stands alone at the end, until the next one follows. */
  stretches: v.array(stretchSchema),
  isAnswered: v.boolean(),
})

const lastTurnSchema = v.object({
  number: v.number(),
  /** What its work needed, before any limit. */
  tier: tierSchema,
  source: v.nullable(sourceSchema),
  /** The tier that would have done, if the cache hold kept it up. */
  heldFrom: v.nullable(tierSchema),
  markers: v.array(v.string()),
  oneOff: v.nullable(oneOffSchema),
  wordRules: v.optional(v.array(v.string()), []),
  floors: v.optional(floorsSchema, []),
  lastingWish: v.nullable(tierSchema),
  isAnswered: v.boolean(),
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

const selectionSchema = v.object({ provider: v.string(), model: v.string(), effort: effortSchema })

export const stateSchema = v.object({
  version: v.literal(1),
  pick: v.nullable(v.union([tierSchema, v.literal('own')])),
  once: v.nullable(tierSchema),
  /** Skip the next cache hold. */
  drop: v.boolean(),
  /** The user turned auto on here, so it may turn thinking on. */
  isResumed: v.boolean(),
  /** By "provider/model": what the session would send without the plugin; null is no effort named. */
  own: v.record(v.string(), effortSchema),

  /** By id, the user's messages that wait in the inbox, each with the one-off that it took. */
  queued: v.record(v.string(), v.nullable(oneOffSchema)),
  ledgers: v.record(v.string(), ledgerSchema),
  /** The last request, with the model's default filled in. */
  sent: v.nullable(selectionSchema),
  /** A choice in the model menu that no request has followed yet. */
  chosen: v.nullable(selectionSchema),
  /** Before we listened, it ran with no effort named. */
  ranUnnamed: v.boolean(),
  /** What the last reply was written at. */
  lastReply: v.nullable(v.object({ effort: effortSchema, tier: tierSchema })),
  memory: memorySchema,
  /** The last message that a remote judge got. Only that judge gets it again, as context. */
  lastAsked: v.nullable(v.object({ id: v.string(), url: v.string() })),
  workspace: v.nullable(v.string()),
  plan: v.boolean(),
  /** Null unless this is a subagent's session. */
  lineage: v.nullable(lineageSchema),
  /** The turns up to this one are in that session's history. */
  forkedFrom: v.nullable(v.object({ session: v.string(), turn: v.number() })),
  lastTurn: v.number(),
  /** The last turn that ended. */
  last: v.nullable(lastTurnSchema),
  /** Stored with the rest, so that a reload mid-turn changes nothing. It is the only field that holds text. */
  turn: v.nullable(turnSchema),
})

export type SessionState = v.InferOutput<typeof stateSchema>
export type Turn = v.InferOutput<typeof turnSchema>
export type Lineage = v.InferOutput<typeof lineageSchema>
export type OneOff = v.InferOutput<typeof oneOffSchema>
export type InTurn = SessionState & { turn: Turn }

export const initialState: SessionState = {
  version: 1,
  pick: null,
  once: null,
  drop: false,
  isResumed: false,
  own: {},
  queued: {},
  ledgers: {},
  sent: null,
  chosen: null,
  ranUnnamed: false,
  lastReply: null,
  memory: emptyMemory,
  lastAsked: null,
  workspace: null,
  plan: false,
  lineage: null,
  forkedFrom: null,
  lastTurn: 0,
  last: null,
  turn: null,
}

export const withTurn = (state: InTurn, patch: Partial<Turn>): InTurn => ({
  ...state,
  turn: { ...state.turn, ...patch },
})

/** What the user chose. The rest is working memory. */
export const CHOICE_KEYS = ['pick', 'once', 'drop', 'isResumed', 'own'] as const satisfies (keyof SessionState)[]

export const onlyChoices = (state: SessionState): SessionState => ({
  ...initialState,
  ...Object.fromEntries(CHOICE_KEYS.map((key) => [key, state[key]])),
})

const withoutQuote = <T extends object>(change: T): T => ('task' in change ? { ...change, task: '' } : change)

const withoutWords = ({ tier, score, reasons }: Verdict): Verdict => ({
  tier,
  score,
  reasons: reasons.map((reason) => ({ ...reason, words: [] })),
})

/** The turn goes on at the same effort, without a word of the user's. */
export function turnWithoutText(turn: Turn): Turn {
  const { request } = turn
  const changes = request?.row.changes.filter(({ kind }) => kind !== 'unknown-marker').map(withoutQuote) ?? []
  return {
    ...turn,
    task: '',
    verdict: withoutWords(turn.verdict),
    markers: turn.markers.filter((id) => rankOf(id) !== undefined || id === request?.row.effort?.toLowerCase()),
    raises: turn.raises.map(withoutQuote),
    request: request && { ...request, row: { ...request.row, ...withoutWords(request.row), task: '', changes } },
    stretches: turn.stretches.map((stretch) => ({ ...stretch, cause: stretch.cause && withoutQuote(stretch.cause) })),
  }
}

/** After the history is cleared: no text, and nothing that was worked out from text. */
export const withoutText = (state: SessionState): SessionState => ({
  ...state,
  memory: emptyMemory,
  lastAsked: null,
  forkedFrom: null,
  last: null,
  turn: state.turn && { ...turnWithoutText(state.turn), memoryBefore: emptyMemory, isCleared: true },
})
