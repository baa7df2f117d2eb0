import { judgeContent } from './content.ts'
import { defaultOptions } from './options.ts'
import { has, hitsOf, read } from './reading.ts'
import { requestOf } from './signals.ts'
import type { JudgeOptions, Tier } from './types.ts'
import type { Model } from './wording.ts'

/** What the end of the agent's reply leaves open. */
export interface Reply {
  /** It ends on a question or a choice. */
  asks: boolean
  /** It proposes to do something. */
  offers: boolean
  /** The tier of what it proposes, if it says more than "shall I start?". */
  offered: Tier | null
  /** It speaks of work that lies ahead. */
  unfinished: boolean
  /** It broke off while still at work. */
  interrupted: boolean
}

const tailChars = 400
const sentenceEnd = /(?<=[。！？!?\n]|\.\s)/
const menuItem = /^[\s*-]{0,6}\[?(?:\d|[a-e])[.)\]、]/im

export function readReply(tail: string, options: JudgeOptions, model: Model): Reply {
  const text = tail
    .trimEnd()
    .slice(-2 * tailChars)
    .replace(/\r\n?/g, '\n')
    .slice(-tailChars)
  const readPart = (part: string) => requestOf(read(part, { ...options, judgeMaxChars: defaultOptions.judgeMaxChars }))
  const sentences = text.split(sentenceEnd).filter((sentence) => /\p{L}/u.test(sentence))
  const closing = sentences.slice(-3).map(readPart)
  const proposal = closing.findLast((sentence) => has(sentence, 'offer'))
  const last = closing.at(-1)

  const offeredTier = (): Tier | null => {
    if (!proposal) return null
    const work = readPart(proposal.text.slice(hitsOf(proposal, 'offer')[0]!.end))
    if (work.isLight) return 'low'
    if (!work.isHeavy) return null
    return judgeContent(readPart(text), options, model).tier === 'max' ? 'max' : 'high'
  }
  return {
    asks: closing.slice(-2).some((sentence) => sentence.own.includes('?')) || (!!last && menuItem.test(last.text)),
    offers: !!proposal,
    offered: offeredTier(),
    unfinished: closing.some((sentence) => has(sentence, 'unfinished')),
    interrupted: !!last && /^(?:now,? )?(?:let me|i'll) (?!know)|^(?:我先|我来|让我|正在)/.test(last.own.trim()),
  }
}
