import type { Change, Settings, Tier } from '../http/wire.ts'
import { findMarker } from '../judge/marker.ts'
import { emptyMemory } from '../judge/memory.ts'
import { higher, tierUp } from '../contract/tiers.ts'
import { judgeTurn } from '../judge/turn.ts'
import type { Trigger, Verdict } from '../judge/types.ts'
import { judgeOptions } from '../settings/defaults.ts'
import type { EventOf, Said, World } from './events.ts'
import { periodAt } from './period.ts'
import type { SessionState, Turn } from './state.ts'

// How a turn gathers the facts that its decision rests on.

const TASK_LENGTH = 120

export type InTurn = SessionState & { turn: Turn }

export const withTurn = (state: InTurn, patch: Partial<Turn>): InTurn => ({
  ...state,
  turn: { ...state.turn, ...patch },
})

export const withNote = (state: InTurn, note: Change): InTurn =>
  withTurn(state, { notes: [...state.turn.notes.filter(({ kind }) => kind !== note.kind), note] })

const raised = ({ raises }: Turn, raise: Turn['raises'][number]) =>
  raises.some(({ kind, to }) => kind === raise.kind && to === raise.to) ? raises : [...raises, raise]

/** A verdict that the local judge did not give, scored at its tier's threshold. */
function givenVerdict(tier: Tier, id: string, triggeredBy: Trigger, { judge }: Settings): Verdict {
  const score = { low: 0, high: judge.scoreHigh, max: judge.scoreMax }[tier]
  return { tier, score, reasons: [{ id, weight: score, words: [] }], triggeredBy }
}

export function startTurn(state: SessionState, number: number, { settings, mode, now }: World): InTurn {
  const turn: Turn = {
    number,
    startedAt: now,
    mode,
    period: settings.periodOverride ?? periodAt(now),
    thresholds: { high: settings.judge.scoreHigh, max: settings.judge.scoreMax },
    task: '',
    verdict: givenVerdict(state.last?.tier ?? 'high', 'carried', 'no-task', settings),
    judged: false,
    marker: null,
    once: null,
    plan: state.plan,
    goal: false,
    raises: [],
    failures: 0,
    notes: [],
    request: null,
  }
  return { ...state, lastTurn: number, turn }
}

function opening(text: string): string {
  const head = text.trimStart().slice(0, 2 * TASK_LENGTH)
  return Array.from(head).slice(0, TASK_LENGTH).join('').trimEnd()
}

/** What a message says without being judged. Markers and the pick for the next message are the user's alone. */
function takeIn(before: InTurn, { by, text }: Said): InTurn {
  const { turn } = before
  const state = withTurn(before, { task: turn.task || opening(text), goal: turn.goal || by === 'goal' })
  if (by !== 'human') return state
  const wishes = { marker: findMarker(text) ?? (state.once ? null : turn.marker), once: state.once ?? turn.once }
  return withTurn({ ...state, once: null }, wishes)
}

export function hear(before: InTurn, { by, text }: Said, { settings }: World): InTurn {
  const state = takeIn(before, { by, text })
  const { turn } = state
  const options = judgeOptions(settings)
  // Every round repeats a goal's objective, which the judge's memory would take for a retry.
  const { verdict, memory } =
    by === 'goal'
      ? { ...judgeTurn({ text }, emptyMemory, options), memory: state.memory }
      : judgeTurn({ text, replyTail: state.replyTail }, state.memory, options)

  const steers = turn.judged || turn.request !== null
  const tier = steers ? higher(verdict.tier, state.last?.tier ?? 'low') : verdict.tier
  return withTurn(
    { ...state, memory, last: { tier, text: '' }, replyTail: '' },
    {
      judged: true,
      ...(steers ? { raises: raised(turn, { kind: 'steering', to: verdict.tier }) } : { verdict }),
    },
  )
}

export function hearUnjudged(before: InTurn, event: EventOf<'judge-failed'>, { settings }: World): InTurn {
  const state = withNote(takeIn(before, event), { kind: 'fault', part: 'judge', detail: event.detail })
  return state.turn.judged ? state : withTurn(state, { verdict: givenVerdict('high', 'unjudged', 'no-task', settings) })
}

export function hearRemote(state: InTurn, { tier, late }: EventOf<'remote-judged'>, { settings }: World): InTurn {
  const { turn, last } = state
  const raises = late || turn.request !== null || turn.raises.length > 0
  return withTurn(
    { ...state, last: last && { ...last, tier: raises ? higher(tier, last.tier) : tier } },
    raises
      ? { raises: raised(turn, { kind: 'remote', to: tier }) }
      : { verdict: givenVerdict(tier, 'remote', 'remote', settings) },
  )
}

export function countFailure(state: InTurn, failed: boolean, { settings }: World): InTurn {
  const { turn } = state
  if (!failed) return turn.failures === 0 ? state : withTurn(state, { failures: 0 })
  const failures = turn.failures + 1
  if (!settings.escalateOnError || failures < settings.escalateAfter) return withTurn(state, { failures })
  // One above what the failures happened on, which a floor or a hold may have put above the verdict.
  const to = settings.escalateTo === 'max' ? 'max' : tierUp(turn.request?.row.level ?? turn.verdict.tier)
  return withTurn(state, { failures: 0, raises: raised(turn, { kind: 'escalation', to, failures }) })
}
