import { isOff, routeKey, sameRoute } from './efforts.ts'
import type { EventOf, Selection } from './events.ts'
import type { SessionState } from './state.ts'

// The host feeds our last effort back as the session's own, so the user's is known only at a few moments.

const isKnown = (state: SessionState, selection: Selection) => routeKey(selection) in state.own

export const ownEffort = (state: SessionState, offered: Selection): string | null =>
  isKnown(state, offered) ? state.own[routeKey(offered)]! : offered.effort

/** For when deciding fails. A running turn keeps its effort, since the user's own might turn thinking off or on. */
export function fallbackEffort(state: SessionState, offered: Selection): string | null {
  const running = state.turn?.request?.row
  return running && sameRoute(running, offered) ? running.effort : ownEffort(state, offered)
}

export function select(state: SessionState, selection: Selection, isPick: boolean): SessionState {
  return { ...state, own: { ...state.own, [routeKey(selection)]: selection.effort }, pick: isPick ? 'own' : state.pick }
}

export function takeOffer(state: SessionState, { selection, compare }: EventOf<'offered'>): SessionState {
  if (!isKnown(state, selection)) return select(state, selection, false)
  if (!compare || !state.sent) return state
  if (!sameRoute(state.sent, selection)) return select(state, selection, false)
  const isNew = ![null, state.sent.effort, ownEffort(state, selection)].includes(selection.effort)
  return isNew ? select(state, selection, true) : state
}

/** Someone who runs with thinking off chose that, and turning it on could break their conversation. */
export const runsWithoutThinking = (state: SessionState, sent: Selection): boolean =>
  !state.lineage && !isKnown(state, sent) && sent.effort !== null && isOff(sent.effort)
