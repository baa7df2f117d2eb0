import { routeKey } from './efforts.ts'
import type { EventOf, SessionEvent, World } from './events.ts'
import { emptyLedger, enter } from './ledger.ts'
import { runsWithoutThinking, select, takeOffer } from './own-effort.ts'
import type { Lineage, SessionState } from './state.ts'
import { countFailure, hear, hearRemote, hearUnjudged, type InTurn, startTurn, withNote, withTurn } from './turn.ts'
import { bookAnswer, tailOf } from './usage.ts'

const noLineage: Lineage = { parent: '', turn: 0, level: null, forked: false, effort: null }

function pickTier(state: SessionState, { pick, once, drop }: EventOf<'picked'>): SessionState {
  const next = { ...state, drop: drop ?? state.drop }
  if (pick === undefined) return next
  if (once) return { ...next, once: pick === 'own' ? null : pick }
  return { ...next, pick, once: pick === null ? null : state.once }
}

function meet(state: SessionState, { sent, lastTurn, reply }: EventOf<'met'>): SessionState {
  const warm = reply && enter(emptyLedger, { effort: sent.effort, prompt: reply.prompt, cacheRead: null, at: reply.at })
  return {
    ...state,
    sent,
    lastTurn,
    pick: state.pick ?? (runsWithoutThinking(state, sent) ? 'own' : null),
    replyTail: tailOf(reply?.text ?? ''),
    ledgers: { ...state.ledgers, [routeKey(sent)]: warm ?? emptyLedger },
  }
}

function request(state: InTurn, { row, thinking }: EventOf<'requested'>, { now }: World): InTurn {
  const { provider, model, effort } = row
  const usage = state.turn.request?.row.usage
  const latest = { at: now, thinking, row: { ...row, ...(usage && { usage }) } }
  return withTurn({ ...state, drop: false, sent: { provider, model, effort } }, { request: latest })
}

function reduceTurn(state: InTurn, event: SessionEvent, world: World): SessionState {
  switch (event.type) {
    case 'said':
      return hear(state, event, world)
    case 'remote-asked':
      return { ...state, last: state.last && { ...state.last, text: event.task } }
    case 'remote-judged':
      return hearRemote(state, event, world)
    case 'remote-failed':
      return withNote(state, { kind: 'remote-failed', cause: event.cause })
    case 'judge-failed':
      return hearUnjudged(state, event, world)
    case 'tool-ended':
      return countFailure(state, event.failed, world)
    case 'requested':
      return request(state, event, world)
    case 'answered':
      return bookAnswer(state, event, world)
    case 'turn-ended':
      return { ...state, turn: null, lineage: state.lineage && { ...state.lineage, forked: false } }
    default:
      return state
  }
}

/** The only way in which a session's state changes. An event that changes nothing gives the same object back. */
export function reduce(state: SessionState, event: SessionEvent, world: World): SessionState {
  const { turn } = state
  switch (event.type) {
    case 'turn-started':
      return startTurn(state, event.turn, world)
    case 'picked':
      return pickTier(state, event)
    case 'offered':
      return takeOffer(state, event)
    case 'selected':
      return select(state, event.selection, event.isPick)
    case 'met':
      return meet(state, event)
    case 'forked': {
      const { own, pick, memory, last } = event.from
      return { ...state, own, pick, memory, last }
    }
    case 'delegated':
      return { ...state, lineage: { ...noLineage, ...state.lineage, ...event.lineage } }
    case 'plan-mode':
      if (event.active === state.plan) return state
      // An approved plan is carried out in the turn that made it, so that turn keeps its floor.
      return { ...state, plan: event.active, turn: turn && { ...turn, plan: event.active || turn.request !== null } }
    case 'compacted':
      return { ...state, ledgers: {} }
    default:
      return turn ? reduceTurn({ ...state, turn }, event, world) : state
  }
}
