import { isTier, type Tier, tierInChinese } from '../contract/tiers.ts'
import type { Verdict } from '../contract/verdict.ts'
import { clip } from './clip.ts'
import instructions from './opinion-prompt.json' with { type: 'json' }
import type { JudgeOptions } from './options.ts'
import { tierAt } from './reasons.ts'
import { fold } from './text/fold.ts'

export type OpinionSubject = { text: string; previous?: { text?: string; tier?: Tier }; replyTail?: string }

const CONTEXT_CHARS = 300
/** In points. `docs/judge.md` gives the share of turns that this asks about. */
const UNSURE_WITHIN = 0.75

/** The request for a second opinion. JSON keeps the message from passing as part of the instructions. */
export function opinionPrompt({ text, previous, replyTail }: OpinionSubject, maxChars: number) {
  const user = JSON.stringify({
    previousMessage: previous?.text ? clip(previous.text, CONTEXT_CHARS) : undefined,
    previousRating: previous?.tier,
    endOfAgentReply: replyTail?.trimEnd().slice(-CONTEXT_CHARS).toWellFormed() || undefined,
    message: clip(text, maxChars),
  })
  return { system: instructions.join('\n'), user }
}

/** The tier of a one-word answer. A sentence is no answer: "not high" names a tier too. */
export function parseOpinion(answer: string): Tier | null {
  const word = fold(answer).replace(/[^\p{L}\p{N}]/gu, '')
  return isTier(word) ? word : (tierInChinese.get(word) ?? null)
}

/** The other tiers that the score is near enough to; none when the judge is sure. */
export function isUnsure({ tier, score, reasons }: Verdict, options: JudgeOptions): Tier[] {
  if (reasons.some(({ id }) => id === 'irreversible' || id === 'repeated-failure')) return []
  const near = [score - UNSURE_WITHIN, score + UNSURE_WITHIN].map((moved) => tierAt(moved, options))
  return near.filter((other) => other !== tier)
}
