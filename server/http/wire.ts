import type { Reason, Tier, Trigger } from '../judge/types.ts'
import type { Problem, Settings } from '../contract/settings.ts'

export type { Reason, Tier } from '../judge/types.ts'
export type { Problem, Settings, SubagentTool } from '../contract/settings.ts'

export type Mode = Settings['mode']
/** `own` is an effort chosen in the host's model menu. */
export type SessionPick = Tier | 'own'
export type Mapping = 'exact' | 'raised' | 'capped'
export type PeriodName = 'peak' | 'offpeak'

/** Who decided. `off`, `menu`, `manual`, `explicit` and `fault` send the user's own effort. */
export type Source = 'off' | 'once' | 'parent' | 'pick' | 'menu' | 'manual' | 'explicit' | 'auto' | 'fault'

export type RemoteFailure = 'timeout' | 'unreachable' | 'bad-reply' | 'paused'

export type Change =
  /** We stood aside: the master switch, a provider outside `providers`, `subagents: off`, and so on. */
  | { kind: 'disabled' | 'other-provider' | 'subagents-off' | 'menu' | 'manual' | 'explicit' }
  /** An effort named outright, in the message or by a child's parent. */
  | { kind: 'marker' | 'parent'; asked: string }
  | { kind: 'once' | 'pick'; to: Tier }
  | { kind: 'steering' | 'remote' | 'plan' | 'goal' | 'fork' | 'floor' | 'ceiling' | 'peak'; from: Tier; to: Tier }
  | { kind: 'escalation'; from: Tier; to: Tier; failures: number }
  /** `from` would do, but going there would re-read `missTokens`. */
  | { kind: 'hold'; from: Tier; to: Tier; missTokens: number }
  /** `allowOff` turned thinking off for small talk. */
  | { kind: 'small-talk-off' }
  /** Thinking cannot go on or off inside a turn, so `effort` stayed. */
  | { kind: 'thinking-kept'; effort: string | null }
  | { kind: 'raised' | 'capped'; asked: string; effort: string }
  | { kind: 'unsupported' }
  | { kind: 'remote-failed'; cause: RemoteFailure }
  | { kind: 'fault'; part: Fault['part']; detail: string }

/** Sums over a turn's requests, as the provider reported them. `null` is unknown, which is not 0. */
export interface Usage {
  requests: number
  /** Prompt tokens that were not read from the cache. */
  inputTokens: number
  cacheReadTokens: number | null
  /** Reasoning included. */
  outputTokens: number
  reasoningTokens: number | null
  /** The output split by the effort that wrote it: a turn can rise midway. */
  outputByEffort: { effort: string | null; tokens: number }[]
  /** The part of `inputTokens` that was cached at the previous effort and missed because we switched. */
  rereadTokens: number | null
  /** Time spent waiting for the model. */
  ms: number
}

export interface Child {
  session: string
  task: string
  provider: string
  model: string
  tier: Tier
  effort: string | null
  source: Source
}

export interface Row {
  turn: number
  /** Seconds. */
  ts: number
  /** The first 120 characters; empty for an image-only message or a turn that no message opened. */
  task: string
  /** The verdict, before any limit. */
  tier: Tier
  score: number
  reasons: Reason[]
  thresholds: { high: number; max: number }
  triggered_by: Trigger
  labels: string[]
  note: '' | 'unsupported' | 'explicit'
  source: Source
  changes: Change[]
  /** The tier after every change; null when the user's own effort went out. */
  level: Tier | null
  provider: string
  model: string
  /** The last one really sent; null when the request named none and the model has no default. */
  effort: string | null
  /** The model's limits only. */
  mapping: Mapping | null
  /** What would have gone out without the plugin. */
  ownEffort: string | null
  /** DeepSeek's price period when the turn began; null on other providers. */
  period: PeriodName | null
  usage?: Usage
  children?: Child[]
}

export interface ModelView {
  provider: string
  model: string
  name: string
  efforts: string[]
  /** What each tier becomes; null for a model with no efforts. */
  tiers: Record<Tier, { effort: string; mapping: Mapping }> | null
}

export interface Fault {
  part: 'judge' | 'models' | 'store' | 'host' | 'subagent-tools'
  detail: string
  /** Seconds. */
  ts: number
}

export interface SessionView {
  /** Who decides the next message, a marker or a `once` pick aside. */
  source: Source
  /** The pick for the next message only. */
  once: Tier | null
  /** The user asked to drop the cache hold, and no request has gone out since. */
  dropping: boolean
  /** The model that the next message goes to; null when the host cannot say. */
  model: ModelView | null
  ownEffort: string | null
  /** The tokens that picking each tier would re-read; 0 up to `freeSwitchTokens`. */
  missTokens: Record<Tier, number>
  /** Null off DeepSeek's own routes. `until` is in seconds, null when forced; `cap` is null unless `costAware` is on. */
  period: { name: PeriodName; until: number | null; cap: Tier | null } | null
  /** Older rows exist: ask again with `before`. */
  more: boolean
}

/** GET `state?session=&before=<turn>&limit=<1 to 500, default 20>` */
export interface State {
  mode: Mode
  /** When the mode was saved, in seconds; 0 if never. */
  updatedAt: number
  last: Row | null
  tier: Tier | null
  effort: string | null
  /** Oldest first. */
  sessions: Record<string, Row[]>
  /** "provider/model" to declared efforts. */
  models: Record<string, string[]>
  language: Settings['language']
  /** Where messages are sent to be judged; empty when the remote judge is off. */
  judgeUrl: string
  faults: Fault[]
  /** How many config problems `settings` lists. */
  problems: number
  pick?: SessionPick | null
  session?: SessionView
}

/** POST `mode`, applied as one change; replies `{mode}`. `pick: null` clears both picks, or with `once` only that one. */
export interface ModeChange {
  mode?: Mode
  session?: string
  pick?: SessionPick | null
  once?: boolean
  /** Skip the cache hold at the next request, staying in auto. */
  drop?: boolean
}

/** POST `preview` (64 KB); replies with a Row. With no session, the text opens a new one in auto on the default model. */
export interface PreviewRequest {
  session?: string
  text: string
}

/** GET and POST `settings`. POST takes keys to change, nested or dotted (`judge.scoreHigh`); `null` resets one. */
export interface SettingsReply {
  settings: Settings
  /** What a reset gives: our defaults under the row's config. */
  base: Settings
  /** The dotted keys that the panel has saved. */
  saved: string[]
  problems: Problem[]
}

/** GET `models?session=`; `current` is that session's model, else the host's default. */
export interface ModelsReply {
  models: ModelView[]
  current: { provider: string; model: string } | null
}

/** POST `history/clear` with `{session?}` replies `{}`; POST `judge/test` with `{}` tries the saved `judgeUrl`. */
export type RemoteTestReply = { ok: true; tier: Tier; ms: number } | { ok: false; cause: RemoteFailure; detail: string }

/** The body of every 4xx and 5xx. A refused setting carries its `problems`. */
export interface ErrorReply {
  error: string
  field?: string
  problems?: Problem[]
}
