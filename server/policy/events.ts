import type { OpinionFailure } from '../contract/changes.ts'
import type { Route } from '../contract/efforts.ts'
import type { Fault } from '../contract/faults.ts'
import type { Mode, ModeChange, State } from '../contract/routes.ts'
import type { Row } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import type { Tier } from '../contract/tiers.ts'
import type { JudgeMemory } from '../judge/memory.ts'
import type { Call } from '../judge/work/index.ts'
import type { Model } from './efforts.ts'
import type { Lineage, OneOff, SessionState } from './state.ts'

/** What holds for all sessions at one moment. */
export interface DecisionContext {
  settings: Settings
  mode: Mode
  env: State['env']
  /** Milliseconds. */
  now: number
}

/** A route and an effort; null is no effort named. */
export interface Selection extends Route {
  effort: string | null
}

export type FaultDetail = Pick<Fault, 'detail' | 'phrase'>

/** The request that is to be decided, as the host sees it. */
export interface Target {
  /** What the host would send by itself. */
  hostSelection: Selection
  /** The model, or why its look-up failed. */
  model: Model | FaultDetail
  /** The host's saved default, if it has one. */
  savedDefault: Selection | undefined
  /** The workspace's path. */
  workspace: string | null
}

/** As the host reports it: input leaves out cache reads and writes, and output includes reasoning. */
export interface TokenCounts {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  reasoningTokens?: number
}

export interface UserMessage {
  /** The host's id; a draft has none. */
  id?: string
  /** A person, a goal's objective, or a parent briefing its child. */
  by: 'human' | 'goal' | 'parent'
  text: string
  hasImage?: boolean
}

export interface Skill {
  name: string
  description: string
  /** From `effort:` in its front matter. */
  tier: Tier | null
}

export type SessionEvent =
  /** What the host had logged before we listened. */
  | { type: 'caught-up'; sent: Selection; lastTurn: number; reply: { text: string; prompt: number; at: number } | null }
  | { type: 'forked'; session: string; turn: number; from: SessionState; memory: JudgeMemory | undefined }
  | { type: 'delegated'; lineage: Partial<Lineage> }
  | { type: 'plan-mode'; active: boolean }
  | { type: 'compacted' }
  /** `compare`: the host does not report its model menu, so a choice there shows only in this selection. */
  | { type: 'host-selection'; selection: Selection; compare: boolean }
  /** The user chose in the host's model menu: an effort (`isPick`) or a model. */
  | { type: 'menu-choice'; selection: Selection; isPick: boolean }
  | ({ type: 'picked' } & Omit<ModeChange, 'session'>)
  /** The user sent a message, which may have to wait for its turn. */
  | { type: 'queued'; message: UserMessage & { id: string }; target: Target }
  | { type: 'unqueued'; id: string }
  /** We are about to send a message for the user. */
  | { type: 'reserved'; id: string; oneOff: OneOff }
  | { type: 'turn-started'; turn: number }
  | { type: 'message'; message: UserMessage; target: Target }
  | { type: 'judge-failed'; message: UserMessage; target: Target; fault: FaultDetail }
  /** The user had the host try the last turn again. */
  | { type: 'retried' }
  /** `text` is the message that names the skill. */
  | { type: 'skill'; skill: Skill; text: string }
  | { type: 'card-answered'; kind: 'answer' | 'approved-plan'; question: string; text: string }
  | { type: 'opinion-asked'; id: string; url: string }
  /** `isLate`: the request may already be on its way, so the answer can only raise the turn. */
  | { type: 'opinion'; kind: 'opinion' | 'remote'; tier: Tier; ms: number; isLate: boolean }
  | { type: 'opinion-failed'; kind: 'opinion' | 'remote'; failure: OpinionFailure }
  | { type: 'tool-ended'; call: Omit<Call, 'step'> }
  | { type: 'requested'; step: number; row: Row; thinking: boolean; workspace: string | null }
  | { type: 'refused' }
  /** `effort` is the one in the host's log. */
  | { type: 'answered'; text: string; effort: string | null; counts: TokenCounts | undefined; isPartial?: boolean }
  | { type: 'turn-ended'; isCompleted: boolean }

export type EventOf<T extends SessionEvent['type']> = Extract<SessionEvent, { type: T }>
