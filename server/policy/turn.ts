import type { Change, Raise } from '../contract/changes.ts'
import type { Settings } from '../contract/settings.ts'
import { holdOf } from '../contract/stretches.ts'
import { higher, type Tier } from '../contract/tiers.ts'
import type { Verdict } from '../contract/verdict.ts'
import { type JudgeMemory, withOpenTask, withoutAttempt } from '../judge/memory.ts'
import { isSmallTalk } from '../judge/reasons.ts'
import { emptyWork } from '../judge/work/index.ts'
import type { DecisionContext } from './events.ts'
import { periodAt } from './period.ts'
import { type InTurn, type SessionState, type Turn, withTurn } from './state.ts'

// How a turn begins, and what it leaves to the next.

/** A verdict that the local judge did not give, scored at its tier's threshold. */
export function givenVerdict(tier: Tier, id: string, { judge }: Settings): Verdict {
  const score = { low: 0, high: judge.scoreHigh, max: judge.scoreMax }[tier]
  return { tier, score, reasons: [{ id, weight: score, words: [] }] }
}

export const isUnderWay = ({ isJudged, request }: Turn): boolean => isJudged || request !== null

export const opinionOf = ({ notes }: Turn) =>
  notes.find(({ kind }) => kind === 'opinion' || kind === 'remote') as Raise | undefined

export const judgedTier = (turn: Turn): Tier => opinionOf(turn)?.to ?? turn.verdict.tier

/** What the turn's work needs by all evidence so far, before any floor, ceiling or hold. */
export function neededTier(turn: Turn): Tier {
  const ruled = turn.request?.row.changes.find((change) => change.kind === 'rule' && change.rule.tier === change.to)
  const start = (ruled?.kind === 'rule' ? ruled.to : turn.skill?.tier) ?? judgedTier(turn)
  return turn.raises.reduce((tier, { to }) => higher(tier, to), start)
}

export const withNote = (state: InTurn, note: Change): InTurn =>
  withTurn(state, { notes: [...state.turn.notes.filter(({ kind }) => kind !== note.kind), note] })

export function withRaise(state: InTurn, raise: Raise): InTurn {
  const { raises } = state.turn
  const addsNothing = raise.to === 'low' || raises.some(({ kind, to }) => kind === raise.kind && to === raise.to)
  return addsNothing ? state : withTurn(state, { raises: [...raises, raise] })
}

export function withFloor(state: InTurn, floor: Turn['floors'][number], applies = true): InTurn {
  const others = state.turn.floors.filter((each) => each !== floor)
  return withTurn(state, { floors: applies ? [...others, floor] : others })
}

export function startTurn(state: SessionState, number: number, { settings, mode, now }: DecisionContext): InTurn {
  const turn: Turn = {
    number,
    startedAt: now,
    mode,
    period: settings.periodOverride ?? periodAt(now),
    thresholds: { high: settings.judge.scoreHigh, max: settings.judge.scoreMax },
    memoryBefore: state.memory,
    isCleared: false,
    task: '',
    verdict: givenVerdict(state.last?.tier ?? 'high', 'carried', settings),
    isJudged: false,
    doubts: null,
    markers: [],
    oneOff: null,
    isHurried: false,
    lastingWish: null,
    wordRules: [],
    skill: null,
    floors: state.plan ? ['plan'] : [],
    raises: [],
    work: emptyWork,
    notes: [],
    request: null,
    stretches: [],
    isAnswered: false,
  }
  return { ...state, lastTurn: number, turn }
}

/** The host's Continue repeats the last turn without its message, so the turn takes over what that message asked for. */
export function retryTurn(state: InTurn, { settings }: DecisionContext): InTurn {
  if (!state.last) return state
  const { tier, markers, oneOff, wordRules, floors, isAnswered } = state.last
  const wasReturned = !isAnswered && oneOff?.from === 'pick' && state.once === oneOff.tier
  const retried = { verdict: givenVerdict(tier, 'retry', settings), markers, oneOff, wordRules, floors }
  return withTurn({ ...state, once: wasReturned ? null : state.once }, retried)
}

/** A turn that got no answer spends nothing: the one-off and Drop now wait for the next. */
function returnChoices({ turn, once, drop }: InTurn): Pick<SessionState, 'once' | 'drop'> {
  if (turn.isAnswered) return { once, drop }
  return {
    once: once ?? (turn.oneOff?.from === 'pick' ? turn.oneOff.tier : null),
    drop: drop || !!turn.request?.row.changes.some(({ kind }) => kind === 'dropped'),
  }
}

/** The judge remembered its own verdict, which a rule, an opinion or the work may have corrected. */
function withCorrection(memory: JudgeMemory, { verdict, raises, memoryBefore }: Turn, tier: Tier): JudgeMemory {
  if (tier === verdict.tier || (isSmallTalk(verdict) && raises.length === 0)) return memory
  // An easy turn in between leaves the open task as it was.
  return tier === 'low' ? { ...memory, last: tier, task: memoryBefore.task } : withOpenTask(memory, tier)
}

export function endTurn(state: InTurn, isCompleted: boolean): SessionState {
  const { turn, lineage } = state
  const [row, tier] = [turn.request?.row, neededTier(turn)]
  const memory = isCompleted ? state.memory : withoutAttempt(turn.memoryBefore, state.memory)
  return {
    ...state,
    ...returnChoices(state),
    memory: withCorrection(memory, turn, tier),
    lineage: lineage && { ...lineage, forked: false },
    last: {
      number: turn.number,
      tier,
      source: turn.isCleared ? null : (row?.source ?? null),
      heldFrom: (row && holdOf(row)?.from) ?? null,
      markers: row?.changes.flatMap((change) => (change.kind === 'marker' ? [change.asked] : [])) ?? [],
      oneOff: turn.oneOff,
      wordRules: turn.isCleared ? [] : turn.wordRules,
      floors: turn.floors,
      lastingWish: turn.lastingWish,
      isAnswered: turn.isAnswered,
    },
    turn: null,
  }
}
