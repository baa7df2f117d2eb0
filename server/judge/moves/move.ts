import { type Kinds, kinds } from '../grammar.ts'
import type { JudgeMemory } from '../memory.ts'
import { leftOver } from '../reading.ts'
import type { Reply } from '../reply.ts'
import type { Request } from '../request.ts'
import type { Span } from '../text/spans.ts'
import type { Token } from '../text/tokens.ts'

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

export const pleasantries = kinds('filler', 'chat', 'resolved', 'assent')

/** In words: too few to describe anything new. */
export const fewWords = 8

export const bare = (kind: Move['kind'], spans: Span[]): Move => ({ kind, spans, isBare: true })

const isEmoji = ({ text }: Token): boolean => /^[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(text)

/** What a message says beyond phrases of these kinds. */
export const beyond = (request: Request, accounted: Kinds): Token[] =>
  leftOver(request, accounted).filter((token) => !isEmoji(token))
