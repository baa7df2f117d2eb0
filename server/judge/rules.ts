import type { Move, Situation } from './moves/move.ts'
import { has, hitsOf } from './reading.ts'
import type { Ruling } from './score.ts'
import type { Span } from './text/spans.ts'
import { isHan } from './text/tokens.ts'
import { higher, tierDown, tierUp } from '../contract/tiers.ts'
import type { JudgeOptions, Tier, Verdict } from './types.ts'

export interface Turn extends Situation {
  move: Move
  /** The same words as the message before. */
  isRepeat: boolean
  /** The length of the message before clipping. */
  length: number
  options: JudgeOptions
}

type Rule = (turn: Turn, verdict: Verdict) => (Omit<Ruling, 'words'> & { spans?: Span[] }) | undefined

const isUnsignalled = ({ move }: Turn, { reasons }: Verdict): boolean =>
  move.kind === 'request' && reasons.every(({ id }) => id === 'baseline' || id === 'wording' || id === 'terse')

const unsignalled: Rule = (turn, verdict) => {
  const { shortThreshold, defaultEffort } = turn.options
  if (!isUnsignalled(turn, verdict)) return undefined
  if (shortThreshold !== null && turn.length < shortThreshold && turn.memory.last) {
    return { id: 'short-message', tier: turn.memory.last, trigger: 'intent_inherit' }
  }
  return defaultEffort ? { id: 'default-tier', tier: defaultEffort, trigger: 'content' } : undefined
}

const longMessage: Rule = ({ length, options: { longThreshold } }) =>
  longThreshold !== null && length > longThreshold ? { id: 'long-message', tier: 'max', trigger: 'content' } : undefined

const irreversible: Rule = ({ request }, { tier }) => {
  const [act] = hitsOf(request, 'destroy')
  const [target] = hitsOf(request, 'live')
  if (tier !== 'low' || !act || !target || has(request, 'fact', 'howTo')) return undefined
  // "Remove the comment from the production config" removes only a comment.
  const reach = isHan(request.tokens[act.from]!.text) ? Infinity : Math.max(act.to, target.from)
  if (hitsOf(request, 'detail').some(({ from }) => from < reach)) return undefined
  return { id: 'irreversible', tier: 'high', trigger: 'content', spans: hitsOf(request, 'destroy', 'live') }
}

const failure: Rule = ({ request, memory, move }, { tier }) => {
  if (move.kind !== 'failure') return undefined
  const { spans } = move
  if (has(request, 'manyAttempts') || memory.failures > 0)
    return { id: 'repeated-failure', tier: 'max', trigger: 'hard-retry', spans }
  const open = move.isBare && memory.asides === 0 ? (memory.task ?? 'high') : 'high'
  return { id: 'correction', tier: higher(higher(tier, 'high'), open), trigger: 'correction', spans }
}

const shortestRetry = 5

const resent: Rule = ({ request, memory, move, isRepeat, reply }, { tier }) => {
  if (!isRepeat || move.kind !== 'request' || !memory.last || reply()?.interrupted) return undefined
  const isChore = request.command || (request.isLight && has(request, 'routine', 'lookUp'))
  if (isChore || (request.size < shortestRetry && !request.pasted && !request.isHeavy)) return undefined
  return { id: 'resent', tier: higher(tier, tierUp(memory.last)), trigger: 'regenerate' }
}

const wishes = [
  { concept: 'utmost', id: 'wish-utmost', trigger: 'intent_force', grant: () => 'max' },
  { concept: 'careful', id: 'wish-careful', trigger: 'intent_force', grant: (tier) => higher(tier, 'high') },
  { concept: 'easy', id: 'wish-easy', trigger: 'intent_exclude', grant: (tier) => tierDown(tier) },
] as const satisfies readonly (Omit<Ruling, 'tier' | 'words'> & { concept: string; grant: (tier: Tier) => Tier })[]

const wish: Rule = ({ request }, { tier }) => {
  const stated = wishes.find(({ concept }) => has(request, concept))
  if (!stated) return undefined
  const spans = hitsOf(request, stated.concept)
  const isKeyword = stated.concept === 'utmost' && spans.every((hit) => hit.isKeyword)
  return { ...stated, id: isKeyword ? 'max-keyword' : stated.id, tier: stated.grant(tier), spans }
}

const brevity: Rule = ({ request }, { tier }) => {
  const asked = hitsOf(request, 'brief').filter(({ from, to }) => from < 12 || to > request.tokens.length - 12)
  if (tier !== 'max' || asked.length === 0 || has(request, 'utmost')) return undefined
  return { id: 'wish-brief', tier: 'high', trigger: 'intent_exclude', spans: asked }
}

/** In order: a later rule has the last word. */
export const rules: Rule[] = [unsignalled, longMessage, irreversible, failure, resent, wish, brevity]
