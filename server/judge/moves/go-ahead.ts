import { kinds } from '../grammar.ts'
import { has, hitsOf } from '../reading.ts'
import { shortRequest } from '../request.ts'
import { placeholder, type Token } from '../text/tokens.ts'
import { bare, beyond, fewWords, type Move, pleasantries, type Situation } from './move.ts'

const approvals = kinds(...pleasantries, 'proceed', 'start', 'resume', 'choice', 'utmost', 'careful', 'easy', 'brief')

export const isOption = ({ text }: Token): boolean => text === placeholder.number || /^[a-e一二三四和]$/.test(text)

function plainApproval({ request, reply }: Situation): Move | undefined {
  const closes = hitsOf(request, 'resolved', 'chat')
  const waits = has(request, 'resume', 'start', 'choice', 'utmost', 'careful') || reply()?.offers || reply()?.unfinished
  if (closes.length > 0 && !waits) return bare('chat', closes)
  // "Ship it" approves a plan, but after finished work it asks for a push.
  if (has(request, 'routine') && !has(request, 'resume') && !reply()?.offers) return undefined
  return bare('go-ahead', hitsOf(request, 'resume', 'proceed', 'choice', 'assent'))
}

/** "Yes, and keep the old flag": a go-ahead in a clause of its own, or in words that leave no doubt. */
function approvalAmongWords({ request, reply }: Situation, others: Token[]): Move | undefined {
  if (request.isQuestion || has(request, 'fault')) return undefined
  const busy = new Set(others.map(({ clause }) => clause))
  const alone = hitsOf(request, 'resume', 'proceed', 'choice', 'assent').filter(
    ({ clause, concept }) => !busy.has(clause) && (concept !== 'assent' || reply()?.offers),
  )
  const resumesAlone = alone.filter(({ concept }) => concept === 'resume')
  if (request.isHeavy && request.size > fewWords && !has(request, 'start') && resumesAlone.length === 0)
    return undefined

  const atEnds = hitsOf(request, 'resume').filter(({ from, to }) => from <= 3 || to >= request.tokens.length - 1)
  const spans = request.isLight
    ? resumesAlone
    : [...alone, ...hitsOf(request, 'start'), ...(has(request, 'detail') ? [] : atEnds)]
  return spans.length > 0 ? { kind: 'go-ahead', spans, isBare: false } : undefined
}

/** A word or two after an offer, or amid unfinished work, echoes it: "要删吗？" "删". */
function echo({ request, reply }: Situation): Move | undefined {
  if (request.size > 3 || request.isQuestion || request.command) return undefined
  if (has(request, 'decline', 'negator', 'fault', 'routine', 'lookUp', 'note', 'transform')) return undefined
  return (reply()?.asks ? reply()?.offers : reply()?.unfinished && !request.isLight)
    ? bare('go-ahead', [{ start: 0, end: request.text.length }])
    : undefined
}

export function goAhead(situation: Situation): Move | undefined {
  const { request } = situation
  if (request.pasted || request.size > 2 * shortRequest) return undefined
  const others = beyond(request, approvals).filter((token) => !isOption(token))
  if (others.length === 0) return plainApproval(situation)
  return request.size > shortRequest ? undefined : (approvalAmongWords(situation, others) ?? echo(situation))
}

/** The answer to a question on which the work was waiting. */
export function answer({ request, reply, memory }: Situation): Move | undefined {
  if (memory.last === null || request.size > 1.5 * shortRequest) return undefined
  if (request.command || request.isQuestion || request.pasted) return undefined
  if (has(request, 'fault', 'resolved', 'chat', 'routine', 'lookUp', 'transform', 'note')) return undefined
  const known = reply()
  if (!known?.asks) return undefined
  if (known.offers && (has(request, 'decline') || !(has(request, 'choice', 'proceed') || known.unfinished)))
    return undefined
  return { kind: 'answer', spans: [], isBare: !request.isHeavy && request.size <= fewWords }
}
