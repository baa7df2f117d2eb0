import type { Mode, ModeChange, RemoteFailure, Row, Settings, Tier } from '../http/wire.ts'
import type { Route } from './efforts.ts'
import type { Lineage, SessionState } from './state.ts'

/** What holds for all sessions at one moment. */
export interface World {
  settings: Settings
  mode: Mode
  /** Milliseconds. */
  now: number
}

/** A route and an effort; null is no effort named. */
export interface Selection extends Route {
  effort: string | null
}

/** As the host reports it: input leaves out cache reads, and output includes reasoning. */
export interface TokenCounts {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  reasoningTokens?: number
}

export interface Said {
  /** A person, a goal's objective, or a parent briefing its child. */
  by: 'human' | 'goal' | 'parent'
  text: string
}

export type SessionEvent =
  | { type: 'turn-started'; turn: number }
  | ({ type: 'said' } & Said)
  | { type: 'remote-asked'; task: string }
  /** `late`: the request may already be on its way, so the answer can only raise it. */
  | { type: 'remote-judged'; tier: Tier; late: boolean }
  | { type: 'remote-failed'; cause: RemoteFailure }
  | ({ type: 'judge-failed'; detail: string } & Said)
  | { type: 'tool-ended'; failed: boolean }
  | { type: 'requested'; row: Row; thinking: boolean }
  /** `effort` is the one in the host's log. */
  | { type: 'answered'; text: string; effort: string | null; counts: TokenCounts | undefined }
  | { type: 'turn-ended' }
  | { type: 'plan-mode'; active: boolean }
  | { type: 'compacted' }
  | ({ type: 'picked' } & Pick<ModeChange, 'pick' | 'once' | 'drop'>)
  /** What the host would send by itself. `compare`: nothing tells us of the user's choices, so they show only here. */
  | { type: 'offered'; selection: Selection; compare: boolean }
  /** The user chose in the host's model menu: an effort (`isPick`) or a model. */
  | { type: 'selected'; selection: Selection; isPick: boolean }
  /** The session's log ends in a request that we did not see. */
  | { type: 'met'; sent: Selection; lastTurn: number; reply: { text: string; prompt: number; at: number } | null }
  | { type: 'forked'; from: SessionState }
  | { type: 'delegated'; lineage: Partial<Lineage> }

export type EventOf<T extends SessionEvent['type']> = Extract<SessionEvent, { type: T }>
