import type { Preview } from '../contract/routes.ts'
import type { Row } from '../contract/row.ts'
import { holdOf } from '../contract/stretches.ts'
import type { Tier } from '../contract/tiers.ts'
import { type Decision, decide } from './decide.ts'
import type { DecisionContext, SessionEvent, Skill, Target, UserMessage } from './events.ts'
import { takeSkill } from './evidence.ts'
import { ledgerOf } from './ledger.ts'
import { needsOpinion } from './opinion.ts'
import { reduce } from './reduce.ts'
import { type InTurn, type SessionState, withTurn } from './state.ts'
import { startTurn } from './turn.ts'

// What later messages would get, worked out on a copy of the state by the same `reduce` and `decide`.

/** What the host has lined up for a session. */
export interface Upcoming {
  target: Target
  /** The messages that will run first, each in a turn of its own. */
  queue: UserMessage[]
  /** The messages that join the running turn, or after a Stop the next one. */
  steering: UserMessage[]
  isRunning: boolean
}

const inNewTurn = (state: SessionState, context: DecisionContext) => startTurn(state, state.lastTurn + 1, context)

const withMessages = (state: InTurn, messages: UserMessage[], target: Target, context: DecisionContext) =>
  messages.reduce((sofar, message) => reduce(sofar, { type: 'message', message, target }, context) as InTurn, state)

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

/** The turn that a message sent now will be in, just before that message. */
export function nextTurn(state: SessionState, upcoming: Upcoming, context: DecisionContext): InTurn {
  const { target, queue, steering, isRunning } = upcoming
  const after = (turn: InTurn, messages: UserMessage[]) =>
    inNewTurn(finished(withMessages(turn, messages, target, context), target, context), context)
  const { turn } = state
  const first =
    turn && isRunning
      ? after({ ...state, turn }, steering)
      : withMessages(
          inNewTurn(reduce(state, { type: 'turn-ended', isCompleted: false }, context), context),
          steering,
          target,
          context,
        )
  return queue.reduce((sofar, message) => after(sofar, [message]), first)
}

/** The decision for an idle session's next turn, if nothing is judged in it. */
export const nextDecision = (idle: SessionState, target: Target, context: DecisionContext): Decision =>
  decide(inNewTurn(idle, context), target, context)

export const withOneOff = (state: InTurn, tier: Tier): InTurn =>
  withTurn(state, { markers: [], oneOff: { tier, from: 'pick' } })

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
  const message = { id: 'draft', ...draft }
  const before = nextTurn(reduce(state, { type: 'queued', message, target }, context), upcoming, context)
  const sent = skills.reduce(
    (sofar, skill) => takeSkill(sofar, { type: 'skill', skill, text: draft.text }, context),
    withMessages(before, [message], target, context),
  )
  const { row } = decide(sent, target, context)
  return {
    ...row,
    isLocalGuess: needsOpinion(sent, target, context),
    advice: adviceOn(row, () => decide(withOneOff(before, 'max'), target, context)),
    pinOffer: sent.turn.lastingWish === state.pick ? null : sent.turn.lastingWish,
  }
}
