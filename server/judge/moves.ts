// What a message does in its conversation.
import type { JudgeMemory } from './memory.ts'
import type { Hit, Kind } from './phrases.ts'
import { beyond, FEW_WORDS, ONE_SENTENCE, type Reading, slashCommand } from './reading.ts'
import type { Token } from './text/tokens.ts'

type MoveKind = 'no-text' | 'small-talk' | 'declined' | 'go-ahead' | 'answer' | 'failure' | 'request'
/** `hits` are the phrases that show it. A bare message says nothing beyond that, so its words are not scored. */
export type Move = { kind: MoveKind; hits: Hit[]; isBare: boolean }
type Recogniser = (message: Reading, memory: JudgeMemory) => Move | false

const bare = (kind: MoveKind, hits: Hit[]): Move => ({ kind, hits, isBare: true })
const isOption = ({ text }: Token): boolean => /^[#a-e一二三四和]$/.test(text)

/** "OK" is a go-ahead while something waits for it, and an acknowledgement otherwise. */
function isAwaited({ has }: Reading, { reply, task, isFixing }: JudgeMemory): boolean {
  if (has('resolved')) return !!reply?.offers && !has('chat') && !isFixing
  return reply?.offers || (!has('chat') && (reply ? reply.asks || reply.unfinished : task !== null))
}

const smallTalk: Recogniser = (message, memory) => {
  const { has, find } = message
  if (beyond(message, 'pleasantry').length > 0 || has('resume')) return false
  const said = find('chat', 'resolved', 'assent')
  const agrees = has('assent') || (said.length === 0 && has('filler'))
  if (agrees && isAwaited(message, memory)) return false
  return (said.length > 0 || !has('proceed', 'still')) && bare('small-talk', said)
}

/** "No" declines an offer. After a question it is an answer, and after a fix it is a complaint. */
const refusal: Recogniser = (message, { reply, isFixing }) => {
  const [no] = message.find('decline')
  if (!no) return false
  const [more] = beyond(message, 'pleasantry', 'decline')
  if (!more) return (reply?.offers || !(reply?.asks || (isFixing && message.has('still')))) && bare('declined', [no])
  // "Not now, I'll ask the team first": what follows only explains it.
  const asksNothing = !message.isHeavy && !message.isLight && !message.isQuestion && message.size <= ONE_SENTENCE
  return asksNothing && more.clause > no.clause && no.to - no.from > 1 && !!reply?.offers && bare('declined', [no])
}

/** A complaint opens the message; the same words further on belong to a description. */
function complaints({ find, has, size, isQuestion, isLight }: Reading, { isFixing, easyTurns }: JudgeMemory): Hit[] {
  const isShort = size <= FEW_WORDS
  const followsFix = isFixing && !isQuestion && !isLight && !has('build', 'resolved', 'weigh')
  const isCurt = easyTurns === 0 && !isQuestion && size <= (isFixing ? FEW_WORDS : 4) && !has('edit', 'detail', 'fix')
  const hits = isCurt ? find('fault', ...(followsFix && size <= 4 ? ['missing' as const] : [])) : []
  if (easyTurns === 0 || isFixing || isShort) hits.push(...find('unchanged'))
  if (isShort || !(isQuestion || has('build', 'design'))) hits.push(...find('wrong'))
  if (followsFix && (size <= ONE_SENTENCE || has('fault'))) hits.push(...find('still'))
  return hits.filter(({ concept, from }) => from < (concept === 'still' ? FEW_WORDS : ONE_SENTENCE))
}

const failure: Recogniser = (message, memory) => {
  const { has, find, size, isHeavy, isLight } = message
  const hits = memory.last ? complaints(message, memory) : []
  const isAboutFault = hits.length > 0 || memory.isFixing || has('fault', 'unchanged') || size <= FEW_WORDS
  const attempts = isAboutFault && !isLight ? find('manyAttempts') : []
  if (attempts.length > 0) return { kind: 'failure', hits: attempts, isBare: false }
  // "No, the blue one" and "still too big, halve it" leave nothing to work out.
  const namesTheFix = has('unchanged') ? has('edit') && has('detail') : isLight || has('detail', 'naming')
  return hits.length > 0 && (isHeavy || !namesTheFix) && { kind: 'failure', hits, isBare: false }
}

const plainGoAhead: Recogniser = (message, { reply }) => {
  const { has, find } = message
  if (!beyond(message, 'approval').every(isOption)) return false
  const isWaiting = has('resume', 'start', 'choice', 'utmost', 'careful') || reply?.offers || reply?.unfinished
  if (has('resolved', 'chat') && !isWaiting) return bare('small-talk', find('resolved', 'chat'))
  // "Ship it" approves a plan, but after finished work it asks for a push.
  const isChore = has('routine') && !has('resume') && !reply?.offers
  return !isChore && bare('go-ahead', find('goOn', 'assent'))
}

/** "Yes, and keep the old flag": a go-ahead in a clause of its own, or in words that leave no doubt. */
const goAheadAmongWords: Recogniser = (message, { reply }) => {
  const { has, find, size, tokens, isHeavy, isLight } = message
  if (message.isQuestion || has('fault') || size > ONE_SENTENCE) return false
  const busy = new Set(beyond(message, 'approval').flatMap((token) => (isOption(token) ? [] : token.clause)))
  const alone = (...kinds: Kind[]) => find(...kinds).filter(({ clause }) => !busy.has(clause))
  const atEnds = has('detail') ? [] : find('resume').filter(({ from, to }) => from <= 3 || to >= tokens.length - 1)
  const hints = [...alone('proceed', 'choice'), ...(reply?.offers ? alone('assent') : []), ...atEnds]
  const hits = alone('resume').concat(
    isLight ? [] : find('start'),
    isLight || (isHeavy && size > FEW_WORDS) ? [] : hints,
  )
  return hits.length > 0 && { kind: 'go-ahead', hits, isBare: false }
}

/** A word or two echoes an offer (要删吗？删), and a few more answer the question on which the work was waiting. */
const response: Recogniser = ({ has, size, isQuestion, isHeavy, isLight }, { reply, last }) => {
  if (!reply || isQuestion || has('chore', 'fault', 'resolved', 'chat')) return false
  const awaitsLeave = reply.asks ? reply.offers : reply.unfinished && !isLight
  if (awaitsLeave && size <= 3 && !has('decline', 'negator')) return bare('go-ahead', [])
  const takesOffer = !has('decline') && (has('choice', 'proceed') || reply.unfinished)
  const isShort = size <= (isLight ? FEW_WORDS : 1.5 * ONE_SENTENCE)
  if (!last || !reply.asks || !isShort || (reply.offers && !takesOffer)) return false
  return { kind: 'answer', hits: [], isBare: !isHeavy && size <= FEW_WORDS }
}

const recognisers = [smallTalk, refusal, failure, plainGoAhead, goAheadAmongWords, response]

export function moveOf(message: Reading, memory: JudgeMemory): Move {
  const { own, pasted, size, keywords } = message
  if (!own.trim() && !pasted) return bare('no-text', [])
  const namesTopic = keywords.some(({ concept }) => concept === 'neutral')
  const isTalk = !pasted && !slashCommand.test(own) && size <= 2 * ONE_SENTENCE
  for (const recognise of isTalk ? recognisers : [failure]) {
    const move = recognise(message, memory)
    if (move) return { ...move, isBare: move.isBare && !namesTopic }
  }
  return { kind: 'request', hits: [], isBare: false }
}
