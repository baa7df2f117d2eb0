import { judgeConversation } from '../../../server/judge/index.ts'

/** A message, or a conversation in which the user's messages and the agent's replies take turns. */
export type Exchange = string | string[]

/** The verdict on the last message. */
export function verdictOn(exchange: Exchange, options = {}) {
  const said = [exchange].flat()
  const turns = said.flatMap((text, index) => (index % 2 ? [] : { text, replyTail: said[index - 1] ?? '' }))
  return judgeConversation(turns, options).at(-1)!
}

export const tierOf = (exchange: Exchange, options = {}) => verdictOn(exchange, options).tier
export const idsOf = (exchange: Exchange, options = {}) => verdictOn(exchange, options).reasons.map(({ id }) => id)
export const wordsOf = (exchange: Exchange, id: string, options = {}) =>
  verdictOn(exchange, options).reasons.find((reason) => reason.id === id)?.words
