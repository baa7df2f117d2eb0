import { routeKey } from '../contract/efforts.ts'
import { emptyMemory } from '../judge/memory.ts'
import { judgeOptions } from '../judge/options.ts'
import { noteReply } from '../judge/reply.ts'
import { offBecause } from './authority.ts'
import { bookAnswer, bookRefusal, bookRequest } from './booking.ts'
import { applyPick, queue, reserve, unqueue } from './choices.ts'
import { tierOf } from './efforts.ts'
import type { DecisionContext, EventOf, SessionEvent } from './events.ts'
import { followCall, takeCardAnswer, takeOpinion, takeSkill } from './evidence.ts'
import { enter, ledgerOf } from './ledger.ts'
import { judgeMessage, noteJudgeFault } from './messages.ts'
import { noteHostSelection, noteOwnEffort, runsWithoutThinking } from './own-effort.ts'
import type { InTurn, Lineage, SessionState } from './state.ts'
import { endTurn, retryTurn, startTurn, withFloor, withNote } from './turn.ts'

const noLineage: Lineage = { parent: '', turn: 0, level: null, forked: false, effort: null }

function catchUp(state: SessionState, { sent, lastTurn, reply }: EventOf<'caught-up'>, { settings }: DecisionContext) {
  const { effort } = sent
  const cold = ledgerOf({ ledgers: {} }, sent)
  const readsReply = reply && !offBecause(settings, sent.provider)
  return {
    ...state,
    sent,
    lastTurn,
    pick: state.pick ?? (runsWithoutThinking(state, sent) ? 'own' : null),
    ranUnnamed: state.ranUnnamed || (effort === null && !state.lineage && !(routeKey(sent) in state.own)),
    lastReply: reply && { effort, tier: tierOf(effort ?? 'high', []) },
    memory: readsReply ? noteReply(state.memory, reply.text, judgeOptions(settings)) : state.memory,
    ledgers: {
      ...state.ledgers,
      [routeKey(sent)]: reply ? enter(cold, { effort, prompt: reply.prompt, cacheRead: null, at: reply.at }) : cold,
    },
  } satisfies SessionState
}

/** A fork has its source's choices as they are now, and its history and memory as they were where it branched. */
function fork(state: SessionState, { session, turn, from, memory }: EventOf<'forked'>): SessionState {
  const { own, pick, isResumed, ranUnnamed } = from
  // A history of version 2 holds no memory, but the state's is right for a fork from the last turn.
  const remembered = memory ?? (from.lastTurn === turn ? from.memory : emptyMemory)
  return {
    ...state,
    own,
    pick: state.pick ?? pick,
    isResumed,
    ranUnnamed,
    memory: remembered,
    forkedFrom: { session, turn },
  }
}

function setPlanMode(state: SessionState, active: boolean): SessionState {
  const { turn } = state
  if (active === state.plan) return state
  // An approved plan is carried out in the turn that made it, so that turn keeps its floor.
  return { ...(turn ? withFloor({ ...state, turn }, 'plan', active || turn.request !== null) : state), plan: active }
}

function reduceTurn(state: InTurn, event: SessionEvent, context: DecisionContext): SessionState {
  switch (event.type) {
    case 'message':
      return judgeMessage(state, event, context)
    case 'judge-failed':
      return noteJudgeFault(state, event, context)
    case 'retried':
      return retryTurn(state, context)
    case 'skill':
      return takeSkill(state, event, context)
    case 'card-answered':
      return takeCardAnswer(state, event, context)
    case 'opinion-asked':
      return state.turn.isCleared ? state : { ...state, lastAsked: { id: event.id, url: event.url } }
    case 'opinion':
      return takeOpinion(state, event)
    case 'opinion-failed':
      return withNote(state, { kind: `${event.kind}-failed`, ...event.failure })
    case 'tool-ended':
      return followCall(state, event, context)
    case 'requested':
      return bookRequest(state, event, context.now)
    case 'refused':
      return bookRefusal(state)
    case 'answered':
      return bookAnswer(state, event, context)
    case 'turn-ended':
      return endTurn(state, event.isCompleted)
    default:
      return state
  }
}

/** The only way in which a session's state changes. An event that does not apply gives the same object back. */
export function reduce(state: SessionState, event: SessionEvent, context: DecisionContext): SessionState {
  const { turn } = state
  switch (event.type) {
    case 'caught-up':
      return catchUp(state, event, context)
    case 'forked':
      return fork(state, event)
    case 'delegated':
      return { ...state, lineage: { ...noLineage, ...state.lineage, ...event.lineage } }
    case 'plan-mode':
      return setPlanMode(state, event.active)
    case 'compacted':
      return { ...state, ledgers: {}, drop: false }
    case 'host-selection':
      return noteHostSelection(state, event)
    case 'menu-choice':
      return { ...noteOwnEffort(state, event.selection, event.isPick), chosen: event.selection }
    case 'picked':
      return applyPick(state, event)
    case 'queued':
      return queue(state, event, context)
    case 'unqueued':
      return unqueue(state, event.id)
    case 'reserved':
      return reserve(state, event.id, event.oneOff)
    case 'turn-started':
      return startTurn(state, event.turn, context)
    default:
      return turn ? reduceTurn({ ...state, turn }, event, context) : state
  }
}
