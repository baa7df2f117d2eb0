import type { Hold, OpinionFailure } from './changes.ts'
import type { Route } from './efforts.ts'
import type { Fault, Phrase } from './faults.ts'
import type { EffortChoice, Mapping, Period, Row, Source } from './row.ts'
import type { Problem, Settings } from './settings.ts'
import type { Tier } from './tiers.ts'

// The bodies and replies of the routes under /auto-effort/.

export type Mode = Settings['mode']
/** `own` is an effort chosen in the host's model menu. */
export type SessionPick = Tier | 'own'

/** The largest body that `preview` takes. */
export const PREVIEW_BYTES = 2 * 1024 * 1024

export interface ModelView extends Route {
  name: string
  efforts: string[]
  /** What each tier becomes; null for a model with no efforts. */
  tiers: Record<Tier, { effort: string; mapping: Mapping }> | null
  /** Groups of efforts that reach the provider as the same request. The first of each stands for all. */
  sameOnWire: string[][]
  /** Efforts that the provider has refused, and which are no longer sent. */
  refused: string[]
}

export interface RunningTurn {
  turn: number
  /** Its newest request; null before the first. */
  sent: EffortChoice | null
  /** What its next request gets. A pick, Hurry or a rise shows here first. */
  next: EffortChoice
  /** Hurry would lower the next request. */
  canHurry: boolean
}

/** What Think harder would send, or why it cannot. */
export type Redo =
  { level: Tier; effort: string } | { refusal: 'top' | 'unsupported' | 'off' | 'running' | 'queued' | 'no-turn' }

export interface SessionView {
  /** Who decides the next message, a marker or a `once` pick aside. */
  source: Source
  /** What the next message gets unless it holds a marker. Null when that is for the judge to say. */
  next: EffortChoice | null
  /** The last turn's number, if the judge decided it and the model is still the same. */
  lastAutomatic: number | null
  /** The hold that kept the last turn up, while a like message would meet it again. */
  hold: Hold | null
  running: RunningTurn | null
  redo: Redo
  /** The pick for the next message only. */
  once: Tier | null
  /** The last message asked for this tier from now on, and the session is not pinned to it. */
  pinOffer: Tier | null
  /** The user asked to drop the cache hold, and no hold has come up since. */
  dropping: boolean
  /** The model that the next message goes to; null when the host cannot say. */
  model: ModelView | null
  ownEffort: string | null
  /** The workspace's folder name. */
  project: string | null
  /** The tokens that picking each tier would re-read; 0 up to `freeSwitchTokens`. */
  missTokens: Record<Tier, number>
  /** Null off DeepSeek's own routes. `until` is in seconds, null when forced; `cap` is null unless `costAware` is on. */
  period: { name: Period; until: number | null; cap: Tier | null } | null
  /** Older rows exist: ask again with `before`. */
  more: boolean
}

/** GET `state?session=&before=<turn>&limit=<1 to 500, default 20>` */
export interface State {
  mode: Mode
  /** When the mode was saved, in seconds; 0 if never. */
  updatedAt: number
  /** `AUTO_EFFORT`, which overrides the saved mode, floor and ceiling. */
  env: Tier | 'auto' | null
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
  /** Who gives a second opinion, if anyone; `pausedUntil` is in seconds. */
  opinion: { by: 'model' | 'remote'; pausedUntil: number | null } | null
  /** The name that our command answers to: `auto-effort` where another plugin owns `/effort`. */
  command: 'effort' | 'auto-effort'
  /** The file in which this host keeps its model settings. */
  hostSettings: 'settings.yaml' | 'cordis.patch.yml'
  /** With `session`, that session's and those of no session. */
  faults: Fault[]
  /** How many config problems `settings` lists. */
  problems: number
  pick?: SessionPick | null
  /** Missing after a fault, which `faults` lists. */
  session?: SessionView
}

/** POST `mode`, applied as one change; replies `{mode}`. */
export interface ModeChange {
  mode?: Mode
  session?: string
  pick?: SessionPick | null
  /** True: `pick` is for the next message. False: for the session. Left out, `pick: null` clears both. */
  once?: boolean
  /** Skip the next cache hold, staying in auto; false takes that back. */
  drop?: boolean
  /** Send the rest of the running turn at low; false takes that back. */
  hurry?: boolean
}

/** POST `preview`. With no session, the text opens a new one on the default model. */
export interface PreviewRequest {
  session?: string
  text: string
  /** With no session: follow the saved mode, where the default is auto. */
  inSavedMode?: boolean
  /** The draft has an image attached. */
  hasImage?: boolean
}

/** The row that sending the text now would get, after any queued messages. */
export interface Preview extends Row {
  /** The host would run the text as a command, so no effort applies. */
  isCommand: boolean
  /** A second opinion, which never sees a draft, may still change it. */
  isLocalGuess: boolean
  /** `max-once`: a pick keeps work that is judged max at low, and a one-off would really send more. */
  advice: 'max-once' | 'drop' | null
  /** The text asks for this tier from now on, and the session is not pinned to it. */
  pinOffer: Tier | null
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
  current: Route | null
  /** The user's own effort on that model. */
  ownEffort: string | null
}

/** POST `judge/test` with `{}` tries the saved `judgeUrl`. */
export type OpinionReply = { ok: true; tier: Tier; ms: number } | ({ ok: false; detail: string } & OpinionFailure)

/** The body of every 4xx and 5xx. A refused setting carries its `problems`. */
export interface ErrorReply {
  /** In English. */
  error: string
  phrase?: Phrase
  field?: string
  problems?: Problem[]
}
