import { findMarkers } from '../judge/marker.ts'
import { asksToHurry, onlyAsksToHurry } from '../judge/wishes.ts'
import { offBecause } from './authority.ts'
import { isEffort } from './efforts.ts'
import type { DecisionContext, EventOf, Target, UserMessage } from './events.ts'
import type { OneOff, SessionState } from './state.ts'
import { isUnderWay } from './turn.ts'

// The user's hand controls. Each changes only the scope that it names.

const withHurry = (state: SessionState, isHurried: boolean): SessionState =>
  state.turn ? { ...state, turn: { ...state.turn, isHurried } } : state

export function applyPick(before: SessionState, { mode, pick, once, drop, hurry }: EventOf<'picked'>): SessionState {
  const state = { ...(hurry === undefined ? before : withHurry(before, hurry)), drop: drop ?? before.drop }
  if (pick === undefined) return state
  if (once) return { ...state, once: pick === 'own' ? null : pick }
  // A pin that is made after Hurry is the later word.
  if (pick) return { ...withHurry(state, hurry ?? false), pick }
  return { ...state, pick, once: once === false ? state.once : null, isResumed: state.isResumed || mode !== 'manual' }
}

const isMidTurn = ({ turn }: SessionState) => !!turn && isUnderWay(turn)

/** For a message that joins the running turn. */
export const isHurrying = (state: SessionState, { by, text }: UserMessage): boolean =>
  by === 'human' && isMidTurn(state) && asksToHurry(text)

/** A message in the queue may be the next task, with a wish of its own. One that is nothing but the wish is meant for now. */
const isOnlyHurrying = (state: SessionState, { text }: UserMessage) => isMidTurn(state) && onlyAsksToHurry(text)

/** A message that names its own effort leaves the one-off pending. */
function takeOnce(state: SessionState, message: UserMessage, { model }: Target): [SessionState, OneOff | null] {
  if (!state.once || isOnlyHurrying(state, message) || findMarkers(message.text).some((id) => isEffort(id, model)))
    return [state, null]
  return [
    { ...state, once: null },
    { tier: state.once, from: 'pick' },
  ]
}

export const reserve = (state: SessionState, id: string, oneOff: OneOff | null): SessionState => ({
  ...state,
  queued: { ...state.queued, [id]: oneOff },
})

/** The one-off goes to the next message that is sent, which need not be the next one that runs. */
export function queue(state: SessionState, { message, target }: EventOf<'queued'>, { settings }: DecisionContext) {
  // The host queues an edited message again under its id.
  if (Object.hasOwn(state.queued, message.id) || offBecause(settings, target.hostSelection.provider)) return state
  const [rest, oneOff] = takeOnce(state, message, target)
  return reserve(isOnlyHurrying(state, message) ? withHurry(rest, true) : rest, message.id, oneOff)
}

/** Takes a message out of the queue, with its one-off. One that we did not see queued takes the pending pick. */
export function dequeue(state: SessionState, message: UserMessage, target: Target): [SessionState, OneOff | null] {
  if (message.id === undefined || !Object.hasOwn(state.queued, message.id)) return takeOnce(state, message, target)
  const { [message.id]: oneOff = null, ...queued } = state.queued
  return [{ ...state, queued }, oneOff]
}

/** A message that the user took back gives its pick back. */
export function unqueue(state: SessionState, id: string): SessionState {
  const { [id]: oneOff, ...queued } = state.queued
  if (oneOff === undefined) return state
  return { ...state, queued, once: state.once ?? (oneOff?.from === 'pick' ? oneOff.tier : null) }
}
