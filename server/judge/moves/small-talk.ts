import { kinds } from '../grammar.ts'
import { has, hitsOf } from '../reading.ts'
import { shortRequest } from '../request.ts'
import { bare, beyond, type Move, pleasantries, type Situation } from './move.ts'

const refusals = kinds(...pleasantries, 'decline')

/** "OK" is a go-ahead while something waits for it, and an acknowledgement otherwise. */
function isAwaited({ request, reply, memory }: Situation): boolean {
  const known = reply()
  if (has(request, 'resolved')) return !!known?.offers && !has(request, 'chat') && !memory.mending
  if (!known) return memory.task !== null && !has(request, 'chat')
  return known.offers || (!has(request, 'chat') && (known.asks || known.unfinished))
}

/** "No" declines an offer. After a question it is an answer, and after a fix it is a complaint. */
function declines({ request, reply, memory }: Situation): boolean {
  const known = reply()
  return !!known?.offers || !(known?.asks || (memory.mending && has(request, 'still')))
}

/** "Not now, I'll ask the team first": what follows the refusal only explains it. */
function opensWithRefusal({ request, reply }: Situation): boolean {
  const [refusal] = hitsOf(request, 'decline')
  if (!refusal || request.isHeavy || request.isLight || request.isQuestion || request.size > shortRequest) return false
  const isOwnClause = refusal.clause === 0 && beyond(request, refusals).every(({ clause }) => clause > 0)
  return isOwnClause && refusal.to - refusal.from > 1 && !!reply()?.offers
}

export function smallTalk(situation: Situation): Move | undefined {
  const { request } = situation
  if (request.pasted || request.size > 2 * shortRequest || request.command) return undefined
  const said = hitsOf(request, 'chat', 'resolved', 'assent', 'decline')
  if (beyond(request, refusals).length > 0) return opensWithRefusal(situation) ? bare('decline', said) : undefined
  if (beyond(request, pleasantries).length > 0) return declines(situation) ? bare('decline', said) : undefined

  const agrees = has(request, 'assent') || (said.length === 0 && request.hits.length > 0)
  if (has(request, 'resume') || (agrees && isAwaited(situation))) return undefined
  const meansMore = has(request, 'proceed', 'hardKeyword', 'broadKeyword', 'utmost', 'still')
  return said.length === 0 && meansMore ? undefined : bare('chat', said)
}
