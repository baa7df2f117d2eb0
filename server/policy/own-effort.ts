import { isOff, routeKey, sameRoute } from '../contract/efforts.ts'
import type { EventOf, Selection } from './events.ts'
import type { SessionState } from './state.ts'

// The host takes the last effort sent for the session's own, so we remember the user's: from the first request on each
// model, and from each choice in the model menu.

const isKnown = (state: SessionState, selection: Selection) => routeKey(selection) in state.own

export const ownEffort = (state: SessionState, hostSelection: Selection): string | null =>
  isKnown(state, hostSelection) ? state.own[routeKey(hostSelection)]! : hostSelection.effort

/** For when deciding fails. A running turn keeps its effort, since the user's own might turn thinking off or on. */
export function fallbackEffort(state: SessionState, hostSelection: Selection): string | null {
  const running = state.turn?.request?.row
  return running && sameRoute(running, hostSelection) ? running.effort : ownEffort(state, hostSelection)
}

export function noteOwnEffort(state: SessionState, selection: Selection, isPick: boolean): SessionState {
  return { ...state, own: { ...state.own, [routeKey(selection)]: selection.effort }, pick: isPick ? 'own' : state.pick }
}

export function noteHostSelection(
  state: SessionState,
  { selection, compare }: EventOf<'host-selection'>,
): SessionState {
  if (!isKnown(state, selection)) return noteOwnEffort(state, selection, false)
  if (!compare || !state.sent) return state
  if (!sameRoute(state.sent, selection)) return noteOwnEffort(state, selection, false)
  const isNew = ![null, state.sent.effort, ownEffort(state, selection)].includes(selection.effort)
  return isNew ? noteOwnEffort(state, selection, true) : state
}

/** Someone who runs with thinking off chose that, and turning it on could break their conversation. */
export const runsWithoutThinking = (state: SessionState, sent: Selection): boolean =>
  !state.lineage && !isKnown(state, sent) && sent.effort !== null && isOff(sent.effort)
