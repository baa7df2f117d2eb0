// What must be certain, whatever the model's score.
import { higher, isAbove, lower, type Tier, tierDown, tierUp } from '../contract/tiers.ts'
import { shapesOf } from './features.ts'
import type { JudgeMemory } from './memory.ts'
import type { Move } from './moves.ts'
import type { JudgeOptions } from './options.ts'
import { type Concept, wordLists } from './phrases.ts'
import { beyond, FEW_WORDS, ONE_SENTENCE, type Reading, slashCommand } from './reading.ts'
import { optionIndex } from './reply.ts'
import { isHan, type Span } from './text/tokens.ts'

/** `length` counts what was clipped away too, and `isRepeat` means the same words as the message before. */
type Said = { message: Reading; move: Move; length: number; isRepeat: boolean }
/** `lastSent` is the tier that the last answered turn ran on. */
export type Turn = Said & { memory: JudgeMemory; options: JudgeOptions; lastSent?: Tier | null }

/** A rule names a tier, and weighs whatever it takes to bring the score there. */
type Ruling = { id: string; tier: Tier; spans?: Span[] }
type Rule = (turn: Turn, tier: Tier) => Ruling | false

function offeredTier({ message: { tokens, own, size }, memory: { reply } }: Turn): Tier | null {
  const picks = tokens.map(({ start, end }) => optionIndex(own.slice(start, end))).filter((index) => index >= 0)
  if (!reply || picks.length === 0 || reply.menu.length < 2 || size > FEW_WORDS) return reply?.offered ?? null
  return picks.length === 1 ? (reply.menu[picks[0]!] ?? null) : null
}

/** A go-ahead or an answer has the tier of the work that it starts: what the agent offered, or else the open task. */
function awaitedWork(turn: Turn): Ruling {
  const { message, move, memory } = turn
  const { reply } = memory
  const resumes = message.has('resume', 'start')
  const isOpen = resumes || message.has('proceed') || reply?.unfinished || memory.easyTurns === 0
  const open = (isOpen ? memory.task : null) ?? memory.last ?? 'high'
  const offered = offeredTier(turn)
  const takesChore = offered === 'low' && !(resumes && reply?.unfinished)
  if (offered === 'max' || takesChore) return { id: 'offered-work', tier: offered }
  // Once a hard fault is understood, or hard work is done, what the agent offers next is ordinary.
  const isSequel = (memory.isFixing && memory.failures < 2 && offered) || (reply?.finished && !reply.unfinished)
  if (isSequel && reply?.offers && !resumes) return { id: 'offered-work', tier: 'high' }
  return { id: move.kind, tier: offered || reply?.offers || reply?.unfinished ? higher(open, 'high') : open }
}

const conversation: Rule = (turn, tier) => {
  const { kind, hits, isBare } = turn.move
  if (kind === 'request' || kind === 'failure' || maxKeyword(turn, tier)) return false
  if (kind === 'no-text') return { id: kind, tier: turn.options.defaultEffort ?? 'high' }
  const ruling = kind === 'go-ahead' || kind === 'answer' ? awaitedWork(turn) : { id: kind, tier: 'low' as const }
  const keyword = turn.message.keywords.find(({ concept }) => concept === (kind === 'small-talk' ? 'chat' : 'resume'))
  return (isBare || isAbove(ruling.tier, tier)) && { id: keyword?.id ?? ruling.id, tier: ruling.tier, spans: hits }
}

const noSignal: Rule = ({ message, move, memory, length, options: { shortThreshold, defaultEffort } }) => {
  if (move.kind !== 'request' || message.keywords.length > 0 || shapesOf(message).length > 0) return false
  if (message.hits.some(({ concept }) => wordLists[concept].reason)) return false
  if (length < (shortThreshold ?? 0) && memory.last) return { id: 'short-message', tier: memory.last }
  return !!defaultEffort && { id: 'default-tier', tier: defaultEffort }
}

const irreversible: Rule = ({ message: { find, has, tokens } }, tier) => {
  const [[act], [target]] = [find('destroy'), find('live')]
  if (!act || !target || has('fact', 'howTo')) return false
  // "Remove the comment from the production config" removes only a comment.
  const reach = isHan(tokens[act.from]!.text) ? Infinity : Math.max(act.to, target.from)
  const isDetail = find('detail').some(({ from }) => from < reach)
  return !isDetail && tier !== 'max' && { id: 'irreversible', tier: 'high', spans: [act, target] }
}

const failure: Rule = ({ message, move: { kind, hits }, memory }, tier) => {
  if (kind !== 'failure') return false
  if (message.has('manyAttempts') || memory.failures > 0) return { id: 'repeated-failure', tier: 'max', spans: hits }
  const open = message.size <= FEW_WORDS && memory.easyTurns === 0 ? memory.task : null
  return { id: 'correction', tier: higher(higher(tier, 'high'), open ?? 'high'), spans: hits }
}

const resent: Rule = ({ message, move, memory: { last, reply }, isRepeat }, tier) => {
  const { has, own, size, isLight, isHeavy } = message
  const isChore = slashCommand.test(own) || (isLight && has('routine', 'lookUp')) || (size < 5 && !isHeavy)
  if (!isRepeat || !last || move.kind !== 'request' || isChore || (reply?.unfinished && !reply.finished)) return false
  return { id: 'resent', tier: higher(tier, tierUp(last)) }
}

const maxKeyword: Rule = ({ message }) => {
  const spans = message.keywords.filter(({ id }) => id === 'max-keyword')
  return spans.length > 0 && { id: 'max-keyword', tier: 'max', spans }
}

const wish =
  (id: string, concept: Concept, grant: (tier: Tier, turn: Turn) => Tier | false): Rule =>
  (turn, tier) => {
    const granted = turn.message.has(concept) && grant(tier, turn)
    return granted && { id, tier: granted, spans: turn.message.find(concept) }
  }

const aboveLast = (tier: Tier, turn: Turn): Tier => higher(tier, tierUp(turn.lastSent ?? turn.memory.last ?? 'low'))
/** Said alone after an answer, "think carefully" asks for more than that answer had. */
const withCare = (tier: Tier, turn: Turn): Tier =>
  beyond(turn.message, 'careful', 'filler', 'urging').length === 0 ? aboveLast(tier, turn) : higher(tier, 'high')

/** In the middle of a long specification, "in one sentence" describes the product. */
const isAtAnEnd = ({ find, tokens }: Reading, concept: Concept): boolean =>
  find(concept).some(({ from, to }) => from < ONE_SENTENCE || to > tokens.length - ONE_SENTENCE)

/** In order: a later rule has the last word. */
export const rules: Rule[] = [
  conversation,
  noSignal,
  ({ length, options }) => length > (options.longThreshold ?? Infinity) && { id: 'long-message', tier: 'max' },
  irreversible,
  failure,
  resent,
  wish('wish-easy', 'easy', (tier, { message }) => !message.has('moreThought') && tierDown(tier)),
  wish('wish-easy', 'calmer', (tier) => lower(tier, 'high')),
  wish('wish-careful', 'careful', withCare),
  wish('wish-brief', 'brief', (tier, { message }) => tier === 'max' && isAtAnEnd(message, 'brief') && 'high'),
  wish('wish-deeper', 'deeper', aboveLast),
  wish('wish-utmost', 'utmost', () => 'max'),
  maxKeyword,
]
