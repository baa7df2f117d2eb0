import { type Kinds, kinds } from './grammar.ts'
import type { Hit } from './lexicon/match.ts'
import type { JudgeMemory } from './memory.ts'
import { has, hitsOf, leftOver } from './reading.ts'
import type { Reply } from './reply.ts'
import { type Request, shortRequest } from './request.ts'
import type { Span } from './text/spans.ts'
import { placeholder, type Token } from './text/tokens.ts'

/** What a message does in its conversation, and the words that show it. */
export interface Move {
  kind: 'chat' | 'decline' | 'go-ahead' | 'answer' | 'failure' | 'request'
  spans: Span[]
  /** The message says nothing beyond that. */
  isBare: boolean
}

export interface Situation {
  request: Request
  memory: JudgeMemory
  /** Read only when needed; `null` if the reply is not known. */
  reply: () => Reply | null
}

const greetings = kinds('filler', 'chat', 'resolved')
const pleasantries = kinds(...greetings, 'assent')
const refusals = kinds(...pleasantries, 'decline')
const approvals = kinds(...pleasantries, 'proceed', 'start', 'resume', 'choice', 'utmost', 'careful', 'easy', 'brief')
/** In words: too few to describe anything new. */
const fewWords = 8
/** A complaint opens the message; the same words further on belong to a description. */
const openingTokens = 16

export const isOption = ({ text }: Token): boolean => text === placeholder.number || /^[a-e一二三四和]$/.test(text)
const isSymbol = ({ text }: Token): boolean => /^[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(text)
const beyond = (request: Request, accounted: Kinds): Token[] =>
  leftOver(request, accounted).filter((token) => !isSymbol(token))
const bare = (kind: Move['kind'], spans: Span[]): Move => ({ kind, spans, isBare: true })

/** "OK" is a go-ahead while something waits for it, and an acknowledgement otherwise. */
function isAwaited({ request, reply, memory }: Situation): boolean {
  if (hitsOf(request, 'resolved').some((hit) => hit.to - hit.from > 2 || hit.end - hit.start > 4)) return false
  const known = reply()
  if (!known) return memory.task !== null && !has(request, 'chat', 'resolved')
  if (has(request, 'resolved')) return known.offers && !has(request, 'chat') && !memory.mending
  return known.offers || (!has(request, 'chat') && (known.asks || known.unfinished))
}

function smallTalk(situation: Situation): Move | undefined {
  const { request, reply, memory } = situation
  if (request.pasted || request.size > 2 * shortRequest || request.command) return undefined
  if (beyond(request, refusals).length > 0) return undefined
  const said = hitsOf(request, 'chat', 'resolved', 'assent', 'decline')
  if (beyond(request, pleasantries).length > 0) {
    const answers = reply()?.asks && !reply()?.offers
    return answers || (memory.mending && has(request, 'still') && !reply()?.offers) ? undefined : bare('decline', said)
  }
  const agrees =
    beyond(request, greetings).length > 0 || (said.length === 0 && request.hits.length > 0) || has(request, 'assent')
  if (agrees && isAwaited(situation)) return undefined
  const meansMore = has(request, 'resume', 'proceed', 'hardKeyword', 'broadKeyword', 'utmost', 'still')
  return said.length === 0 && meansMore ? undefined : bare('chat', said)
}

function complaints({ request, memory }: Situation): Hit[] {
  const isShort = request.size <= fewWords
  const hasSymptom = has(request, 'fault', 'performance', 'decay') || !!request.pasted
  const hints = memory.mending && !request.isQuestion && !request.isLight && (isShort || hasSymptom)
  const afterWork = memory.asides === 0 || memory.mending || isShort
  return [
    ...(afterWork ? hitsOf(request, 'unchanged') : []),
    ...(isShort || !has(request, 'build', 'design') ? hitsOf(request, 'wrong') : []),
    ...(hints && !has(request, 'build', 'choice') ? hitsOf(request, 'still') : []),
    ...(request.size <= 4 && memory.asides === 0 && !request.isQuestion ? hitsOf(request, 'fault') : []),
  ].filter(({ from }) => from < openingTokens)
}

function failure(situation: Situation): Move | undefined {
  const { request, memory } = situation
  const spans = memory.last === null ? [] : complaints(situation)
  const counted =
    spans.length > 0 || memory.mending || has(request, 'fault', 'unchanged') || request.size <= fewWords
      ? hitsOf(request, 'manyAttempts')
      : []
  if (counted.length > 0 && !request.isLight) return { kind: 'failure', spans: [...counted, ...spans], isBare: false }
  const namesTheFix =
    !request.isHeavy && has(request, 'edit', 'detail', 'routine', 'transform', 'lookUp', 'note', 'naming')
  const onlyAsks = request.isQuestion && has(request, 'fact', 'howTo')
  if (spans.length === 0 || ((namesTheFix || onlyAsks) && !has(request, 'unchanged'))) return undefined
  return { kind: 'failure', spans, isBare: request.size <= fewWords }
}

function goAhead({ request, reply }: Situation): Move | undefined {
  const others = beyond(request, approvals).filter((token) => !isOption(token))
  const said = hitsOf(request, 'resume', 'proceed', 'choice', 'assent')
  if (others.length === 0 && !request.pasted) {
    if (has(request, 'resolved') && !has(request, 'resume', 'start', 'choice') && !reply()?.offers)
      return bare('chat', hitsOf(request, 'resolved'))
    const isChore = request.isLight && has(request, 'routine') && !has(request, 'resume')
    return isChore && !has(request, 'proceed') ? undefined : bare('go-ahead', said)
  }
  if (request.isQuestion || request.pasted || request.size > shortRequest) return undefined
  const busy = new Set(others.map(({ clause }) => clause))
  const whole = hitsOf(request, 'resume', 'proceed', 'choice').filter(({ clause }) => !busy.has(clause))
  const spans = request.isLight
    ? whole.filter(({ concept }) => concept === 'resume')
    : [
        ...whole,
        ...hitsOf(request, 'start'),
        ...hitsOf(request, 'resume').filter(({ from, to }) => from <= 3 || to === request.tokens.length),
      ]
  const namesNewWork =
    request.isHeavy &&
    request.size > fewWords &&
    !has(request, 'start') &&
    !whole.some(({ concept }) => concept === 'resume')
  return spans.length > 0 && !namesNewWork && !has(request, 'fault')
    ? { kind: 'go-ahead', spans, isBare: false }
    : undefined
}

function answer({ request, reply, memory }: Situation): Move | undefined {
  if (memory.last === null || request.size > 1.5 * shortRequest || request.command || request.isQuestion)
    return undefined
  if (request.pasted || has(request, 'fault', 'resolved', 'chat')) return undefined
  const known = reply()
  if (!known?.asks && !known?.offers) return undefined
  // A word or two after an offer echoes it: "要删吗？" "删".
  if (known.offers && known.asks && request.size <= 2 && !has(request, 'decline', 'routine', 'lookUp', 'negator'))
    return bare('go-ahead', request.tokens)
  if (!known.asks || has(request, 'routine', 'lookUp', 'transform', 'note', 'decline')) return undefined
  if (known.offers && !has(request, 'choice', 'proceed') && !known.unfinished) return undefined
  return { kind: 'answer', spans: [], isBare: !request.isHeavy && request.size <= fewWords }
}

export const moveOf = (situation: Situation): Move =>
  smallTalk(situation) ??
  failure(situation) ??
  goAhead(situation) ??
  answer(situation) ?? { kind: 'request', spans: [], isBare: false }
