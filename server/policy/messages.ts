import { TASK_LENGTH } from '../contract/row.ts'
import { ruleKey } from '../contract/rules.ts'
import { isAbove } from '../contract/tiers.ts'
import type { Verdict } from '../contract/verdict.ts'
import { matchWords } from '../judge/keywords.ts'
import { findMarkers } from '../judge/marker.ts'
import { emptyMemory } from '../judge/memory.ts'
import { isUnsure } from '../judge/opinion.ts'
import { judgeOptions } from '../judge/options.ts'
import { hasUserKeyword, isStatedWish } from '../judge/reasons.ts'
import { maskSecrets } from '../judge/text/secrets.ts'
import { judgeTurn } from '../judge/turn.ts'
import { lastingWish } from '../judge/wishes.ts'
import { offBecause } from './authority.ts'
import { dequeue, isHurrying, unqueue } from './choices.ts'
import { isEffort } from './efforts.ts'
import type { DecisionContext, EventOf, Target, UserMessage } from './events.ts'
import { type InTurn, type SessionState, type Turn, withTurn } from './state.ts'
import { givenVerdict, isUnderWay, neededTier, withFloor, withNote, withRaise } from './turn.ts'

// What a message does to its turn.

/** A secret that begins inside the opening must be seen whole to be masked. */
const MASKED_LENGTH = 2000
const MARKERS_KEPT = 4

/** The part of a message that is stored. */
function openingOf(text: string, { isCleared }: Turn): string {
  if (isCleared) return ''
  const masked = maskSecrets(text.trimStart().slice(0, MASKED_LENGTH)).trimEnd()
  return Array.from(masked.slice(0, 2 * TASK_LENGTH))
    .slice(0, TASK_LENGTH)
    .join('')
}

/** What a message asks for without being judged. Markers and one-offs are a person's alone, and the latest wins. */
function takeIn(before: InTurn, message: UserMessage, target: Target): InTurn {
  const { turn } = before
  const state = withTurn(before, { task: turn.task || openingOf(message.text, turn) })
  if (message.by !== 'human') return message.by === 'goal' ? withFloor(state, 'goal') : state
  const [rest, oneOff] = dequeue(state, message, target)
  const markers = findMarkers(message.text).map(maskSecrets)
  const namesEffort = oneOff !== null || markers.some((id) => isEffort(id, target.model))
  return withTurn(
    { ...rest, turn: state.turn },
    {
      markers: [...(oneOff ? [] : turn.markers), ...markers].slice(-MARKERS_KEPT),
      oneOff: oneOff ?? turn.oneOff,
      lastingWish: lastingWish(message.text) ?? turn.lastingWish,
      isHurried: !namesEffort && (turn.isHurried || isHurrying(before, message)),
    },
  )
}

function verdictOn(state: InTurn, { by, text }: UserMessage, { settings }: DecisionContext) {
  const options = judgeOptions(settings)
  // Every round repeats a goal's objective, which the judge's memory would take for a retry.
  if (by === 'goal') return { ...judgeTurn({ text }, emptyMemory, options), memory: state.memory }
  return judgeTurn({ text, lastSent: state.lastReply?.tier ?? null }, state.memory, options)
}

/** A message sent mid-turn never lowers the turn, so only rules that would raise it count then. */
function wordRulesIn(text: string, turn: Turn, { settings }: DecisionContext): string[] {
  const counting = isUnderWay(turn)
    ? settings.rules.filter(({ tier, floor }) => isAbove(tier ?? floor ?? 'low', neededTier(turn)))
    : settings.rules
  const wanted = counting.flatMap(({ words }) => words ?? [])
  const found = wanted.length > 0 ? matchWords(text, wanted, judgeOptions(settings)) : []
  return counting.filter(({ words }) => words?.some((word) => found.includes(word))).map(ruleKey)
}

function steer(state: InTurn, text: string, verdict: Verdict): InTurn {
  const wantsMore = isStatedWish(verdict) && verdict.tier === 'max'
  const resumed = withTurn(state, { isHurried: state.turn.isHurried && !wantsMore })
  return withRaise(resumed, { kind: 'steering', from: 'low', to: verdict.tier, task: openingOf(text, state.turn) })
}

export function judgeMessage(
  before: InTurn,
  { message, target }: EventOf<'message'>,
  context: DecisionContext,
): SessionState {
  const { settings } = context
  if (offBecause(settings, target.hostSelection.provider)) {
    const verdict = isUnderWay(before.turn) ? before.turn.verdict : givenVerdict('high', 'not-judged', settings)
    return unqueue(withTurn(before, { verdict, doubts: null }), message.id ?? '')
  }
  const state = takeIn(before, message, target)
  const { turn } = state
  if (isHurrying(before, message)) return withTurn(state, { doubts: null })
  // Think harder's words are ours, and would tell the judge nothing about the work.
  if (turn.oneOff?.from === 'redo' && !isUnderWay(turn))
    return withTurn(state, { verdict: givenVerdict(turn.verdict.tier, 'redo', settings), isJudged: true })

  const { verdict, memory } = verdictOn(state, message, context)
  const isWish = isStatedWish(verdict)
  const judged = withTurn(
    {
      ...(message.hasImage && !isWish ? withFloor(state, 'image') : state),
      memory: turn.isCleared ? state.memory : memory,
    },
    {
      isJudged: true,
      doubts:
        message.by !== 'human' || isWish || hasUserKeyword(verdict) ? null : isUnsure(verdict, judgeOptions(settings)),
      wordRules: [...turn.wordRules, ...wordRulesIn(message.text, turn, context)],
    },
  )
  return isUnderWay(turn) ? steer(judged, message.text, verdict) : withTurn(judged, { verdict })
}

/** The message's marker and one-off still count. Without them the user's own effort goes out. */
export function noteJudgeFault(before: InTurn, event: EventOf<'judge-failed'>, { settings }: DecisionContext): InTurn {
  const state = withNote(takeIn(before, event.message, event.target), { kind: 'fault', part: 'judge', ...event.fault })
  return state.turn.isJudged ? state : withTurn(state, { verdict: givenVerdict('high', 'unjudged', settings) })
}
