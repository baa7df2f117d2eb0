import { holdOf } from '../contract/stretches.ts'
import { higher, isAbove, tierUp } from '../contract/tiers.ts'
import { emptyMemory, withOpenTask } from '../judge/memory.ts'
import { judgeOptions } from '../judge/options.ts'
import { noteReply } from '../judge/reply.ts'
import { judgeTurn } from '../judge/turn.ts'
import { noteCall } from '../judge/work/index.ts'
import type { DecisionContext, EventOf } from './events.ts'
import { rulesOut } from './rules.ts'
import { type InTurn, withTurn } from './state.ts'
import { judgedTier, neededTier, withNote, withRaise } from './turn.ts'

// What corrects the first guess: a second opinion, a skill, the user's answers, and the work itself.

const isOff = ({ turn }: InTurn) => turn.request?.row.source === 'off'

export function takeOpinion(state: InTurn, { kind, tier, ms, isLate }: EventOf<'opinion'>): InTurn {
  const { turn } = state
  const opinion = { kind, from: turn.verdict.tier, to: tier, ms }
  const canOnlyRaise = isLate || turn.request !== null || turn.raises.some((raise) => raise.kind === 'steering')
  return canOnlyRaise ? withRaise(state, opinion) : withNote(state, opinion)
}

/** A skill's `effort:` settles the opening tier, as its description does when the message says nothing more. */
export function takeSkill(state: InTurn, { skill, text }: EventOf<'skill'>, { settings }: DecisionContext): InTurn {
  const { turn } = state
  const { name, description } = skill
  if (!turn.isJudged || isOff(state)) return state
  const tier = skill.tier ?? judgeTurn({ text: description }, emptyMemory, judgeOptions(settings)).verdict.tier
  const isAlone = text.trim() === `/${name}`
  if (turn.request || (!skill.tier && !isAlone)) return withRaise(state, { kind: 'skill', from: 'low', to: tier, name })
  if (rulesOut(turn.verdict, tier) || (turn.skill && !isAbove(tier, turn.skill.tier))) return state
  return withTurn(state, { skill: { name, tier }, doubts: null })
}

/** Judged as an answer within this turn's work, so that an older task cannot raise it. It is not quoted: it may be a bare password. */
export function takeCardAnswer(state: InTurn, event: EventOf<'card-answered'>, { settings }: DecisionContext): InTurn {
  if (isOff(state)) return state
  const { kind, question, text } = event
  const options = judgeOptions(settings)
  const memory = noteReply(withOpenTask(emptyMemory, neededTier(state.turn)), question, options)
  const { tier } = judgeTurn({ text }, memory, options).verdict
  return withRaise(state, { kind, from: 'low', to: tier })
}

export function followCall(state: InTurn, { call }: EventOf<'tool-ended'>, { settings }: DecisionContext): InTurn {
  const { turn } = state
  if (!turn.request || isOff(state)) return state
  const { row } = turn.request
  const sent = (row.source === 'auto' && row.level) || judgedTier(turn)
  // A turn that is only held up can still outgrow the tier that would have done.
  const tier = turn.raises.reduce((sofar, { to }) => higher(sofar, to), holdOf(row)?.from ?? sent)
  const { work, rise } = noteCall(turn.work, { ...call, step: turn.stretches.at(-1)?.lastStep ?? 1 }, tier, settings)
  const noted = withTurn(state, { work })
  if (!rise) return noted
  const { reason, count } = rise
  if (rise.kind === 'growth') return withRaise(noted, { kind: 'growth', from: tier, to: rise.tier, reason, count })
  // Step up from the tier that was sent: a hold may have raised it.
  const to = higher(rise.tier, tierUp(sent))
  return withRaise(noted, { kind: 'escalation', from: tier, to, reason, failures: count })
}
