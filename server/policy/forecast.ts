import type { Preview } from '../contract/routes.ts'
import type { Row } from '../contract/row.ts'
import { holdOf } from '../contract/stretches.ts'
import { type Decision, decide } from './decide.ts'
import type { DecisionContext, SessionEvent, Skill, Target, UserMessage } from './events.ts'
import { takeSkill } from './evidence.ts'
import { ledgerOf } from './ledger.ts'
import { needsOpinion } from './opinion.ts'
import { reduce } from './reduce.ts'
import { type InTurn, type SessionState, type Turn, withTurn } from './state.ts'
import { startTurn } from './turn.ts'

// What later messages would get, worked out on a copy of the state by the same `reduce` and `decide`.

/** What the host has lined up for a session. */
export interface Upcoming {
  target: Target
  /** The messages that will run first, each in a turn of its own. */
  queue: UserMessage[]
  isRunning: boolean
}

const inNewTurn = (state: SessionState, context: DecisionContext) => startTurn(state, state.lastTurn + 1, context)

const withMessage = (state: SessionState, message: UserMessage, target: Target, context: DecisionContext) =>
  reduce(inNewTurn(state, context), { type: 'message', message, target }, context) as InTurn

/** Plays a turn to its end, with a reply that leaves the conversation as long as it is and the cache warm. */
function finished(state: InTurn, target: Target, context: DecisionContext): SessionState {
  const { row, thinking } = decide(state, target, context)
  const cacheReadTokens = ledgerOf(state, row).levels.at(-1)?.tokens ?? 0
  const events: SessionEvent[] = [
    { type: 'requested', step: 1, row, thinking, workspace: target.workspace },
    { type: 'answered', text: '', effort: row.effort, counts: { inputTokens: 0, outputTokens: 0, cacheReadTokens } },
    { type: 'turn-ended', isCompleted: true },
  ]
  return events.reduce<SessionState>((sofar, event) => reduce(sofar, event, context), state)
}

/** The state that a message sent now will meet. */
export function afterQueue(state: SessionState, { target, queue, isRunning }: Upcoming, context: DecisionContext) {
  const { turn } = state
  const idle =
    turn && isRunning
      ? finished({ ...state, turn }, target, context)
      : reduce(state, { type: 'turn-ended', isCompleted: false }, context)
  return queue.reduce((sofar, message) => finished(withMessage(sofar, message, target, context), target, context), idle)
}

/** The decision for a next turn in which nothing is judged. */
export const nextDecision = (
  idle: SessionState,
  target: Target,
  context: DecisionContext,
  turn: Partial<Turn> = {},
): Decision => decide(withTurn(inNewTurn(idle, context), turn), target, context)

function adviceOn(row: Row, maxOnce: () => Decision): Preview['advice'] {
  if (holdOf(row)) return 'drop'
  const isPickedLow = row.level === 'low' && row.changes.some(({ kind }) => kind === 'pick' || kind === 'once')
  return isPickedLow && row.tier === 'max' && maxOnce().row.effort !== row.effort ? 'max-once' : null
}

export function preview(
  state: SessionState,
  draft: UserMessage,
  upcoming: Upcoming,
  context: DecisionContext,
  skills: Skill[] = [],
): Omit<Preview, 'isCommand'> {
  const { target } = upcoming
  const idle = afterQueue(state, upcoming, context)
  const sent = skills.reduce(
    (sofar, skill) => takeSkill(sofar, { type: 'skill', skill, text: draft.text }, context),
    withMessage(idle, draft, target, context),
  )
  const { row } = decide(sent, target, context)
  return {
    ...row,
    isLocalGuess: needsOpinion(sent, target, context),
    advice: adviceOn(row, () => nextDecision(idle, target, context, { oneOff: { tier: 'max', from: 'pick' } })),
    pinOffer: sent.turn.lastingWish === state.pick ? null : sent.turn.lastingWish,
  }
}
