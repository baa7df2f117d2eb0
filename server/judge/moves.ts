import { kinds } from './grammar.ts'
import type { JudgeMemory } from './memory.ts'
import { has, hitsOf, leftOver } from './reading.ts'
import type { Reply } from './reply.ts'
import type { Request } from './signals.ts'
import { standIn } from './text/pasted.ts'
import type { Span } from './text/spans.ts'
import { isHan, placeholder, type Token } from './text/tokens.ts'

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

const pleasantries = kinds('filler', 'chat', 'resolved', 'assent')
const refusals = kinds(...pleasantries, 'decline')
const approvals = kinds(...pleasantries, 'proceed', 'resume', 'choice', 'utmost', 'careful', 'easy', 'brief')
const longestAnswer = 24

const isOption = ({ text }: Token): boolean => text === placeholder.number || /^[a-e一二三四和]$/.test(text)
const isSymbol = ({ text }: Token): boolean => /^\p{Extended_Pictographic}|^\p{Emoji_Modifier}/u.test(text)
const isQuestion = (request: Request): boolean => request.own.includes('?') || has(request, 'fact', 'why', 'howTo')
const rest = (request: Request, accounted: typeof approvals): Token[] =>
  leftOver(request, accounted).filter((token) => !isSymbol(token))
const bare = (kind: Move['kind'], spans: Span[]): Move => ({ kind, spans, isBare: true })

function smallTalk({ request, reply, memory }: Situation): Move | undefined {
  if (request.pasted || request.size > longestAnswer || request.command) return undefined
  if (rest(request, refusals).length > 0) return undefined
  const said = hitsOf(request, 'chat', 'resolved', 'assent', 'decline')
  if (rest(request, pleasantries).length > 0) {
    const answers = reply()?.asks && !reply()?.offers
    return answers || (memory.mending && /^(?:no|nope)\b/.test(request.own)) ? undefined : bare('decline', said)
  }
  const agrees =
    has(request, 'assent', 'resume', 'proceed') && rest(request, kinds('filler', 'chat', 'resolved')).length > 0
  const known = reply()
  const isAwaited = known
    ? known.offers || known.asks || known.unfinished
    : memory.task !== null && !has(request, 'chat', 'resolved')
  if (agrees && isAwaited && !(has(request, 'chat') && !known?.offers)) return undefined
  if (said.length === 0 && has(request, 'resume', 'proceed', 'hardKeyword', 'broadKeyword', 'utmost')) return undefined
  return bare('chat', said)
}

function failure({ request, memory }: Situation): Move | undefined {
  const counted = hitsOf(request, 'manyAttempts')
  const outright = hitsOf(request, 'unchanged', 'wrong')
  const isShort = request.size <= 8
  const hinted =
    memory.mending && !request.isLight && (isShort || has(request, 'fault', 'performance') || request.pasted)
      ? hitsOf(request, 'still')
      : []
  const spans = [...counted, ...outright, ...hinted]
  if (spans.length === 0 || (memory.last === null && counted.length === 0 && !has(request, 'wrong'))) return undefined
  if (request.isLight && has(request, 'edit', 'routine', 'transform', 'lookUp', 'note') && counted.length === 0)
    return undefined
  return { kind: 'failure', spans, isBare: false }
}

function goAhead({ request }: Situation): Move | undefined {
  const others = rest(request, approvals).filter((token) => !isOption(token))
  const said = hitsOf(request, 'resume', 'proceed', 'choice', 'assent')
  if (others.length === 0 && !request.pasted && !(request.isLight && !has(request, 'resume', 'proceed'))) {
    return said.length > 0 || request.tokens.some(isOption) ? bare('go-ahead', said) : undefined
  }
  const busy = new Set(others.map((token) => token.clause))
  const whole = hitsOf(request, 'resume', 'proceed', 'choice').filter((hit) => !busy.has(hit.clause))
  const resumes = whole.some((hit) => hit.concept === 'resume')
  const leads = hitsOf(request, 'resume').filter(
    (hit) => hit.from <= 2 && (hit.to - hit.from > 1 || !isHan(request.tokens[hit.from]?.text ?? '')),
  )
  if (resumes || (whole.length > 0 && !request.isLight && !isQuestion(request)))
    return { kind: 'go-ahead', spans: whole, isBare: false }
  if (leads.length > 0 && !request.isLight && !isQuestion(request) && request.size <= 10)
    return { kind: 'go-ahead', spans: leads, isBare: false }
  return undefined
}

function answer({ request, reply, memory }: Situation): Move | undefined {
  if (memory.last === null || request.size > longestAnswer || request.command || isQuestion(request)) return undefined
  if (has(request, 'routine', 'lookUp', 'transform', 'note', 'fault', 'decline', 'resolved', 'chat')) return undefined
  if (request.tokens.some(({ text }) => text === standIn.block)) return undefined
  const known = reply()
  if (!known?.asks) return undefined
  if (known.offers && (request.isLight || request.isHeavy) && !has(request, 'choice')) return undefined
  return { kind: 'answer', spans: [], isBare: !request.isHeavy }
}

export const moveOf = (situation: Situation): Move =>
  smallTalk(situation) ??
  failure(situation) ??
  goAhead(situation) ??
  answer(situation) ?? { kind: 'request', spans: [], isBare: false }
