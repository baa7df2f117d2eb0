import { judgeContent } from './content.ts'
import { kinds } from './grammar.ts'
import { defaultOptions } from './options.ts'
import { has, hitsOf, leftOver, read } from './reading.ts'
import { type Request, requestOf } from './request.ts'
import { fold } from './text/fold.ts'
import { placeholder } from './text/tokens.ts'
import type { JudgeOptions, Tier } from './types.ts'
import type { JudgeMemory } from './memory.ts'
import { fittedModel, type Model } from './wording.ts'

/** What the end of the agent's reply leaves open. */
export interface Reply {
  /** It ends on a question or a menu. */
  asks: boolean
  /** It asks for a single value, such as a name or a number, and not ahead of more work. */
  asksDetail: boolean
  /** It asks whether to start or go on, without saying with what. */
  asksLeave: boolean
  /** It proposes to do something. */
  offers: boolean
  /** It speaks of work that lies ahead. */
  unfinished: boolean
  /** It reports work as done. */
  finished: boolean
  /** It broke off while still at work. */
  interrupted: boolean
  /** The tier of what it proposes, or of one option of its menu; `null` if it does not say what that is. */
  offered(option?: string): Tier | null
  /** Its last sentences describe work that is well into `max` by itself. */
  soundsHard(): boolean
}

const tailChars = 400
const closingSentences = 3
const sentenceEnd = /(?<=[。!?\n]|\D\.\s)/
const optionLabel = /(?<![^\s*[(:;,。…])(?:([1-9a-e])[.):\]、]|([a-e]) (?=\p{sc=Han}))(?!\d)/gu
const atWork = /^(?:now,? )?(?:let me|i'll) (?!know)|^(?:我先|我来|让我|正在)/
/** What "shall I go ahead with the plan?" consists of. */
// prettier-ignore
const formula = kinds('filler', 'offer', 'mayOffer', 'proceed', 'start', 'resume', 'choice', 'assent', 'yesNo', 'unfinished', 'formula')

/** The options of a menu by their label, which is a digit or a small letter. */
function optionsOf(text: string): Map<string, string> {
  const labels = [...text.matchAll(optionLabel)]
  return new Map(
    labels.map((label, index) => {
      const option = text.slice(label.index + label[0].length, labels[index + 1]?.index)
      return [label[1] ?? label[2]!, option.trim().split('\n', 1)[0]!]
    }),
  )
}

const isQuestion = ({ own }: Request): boolean => own.replace(/[\s*_~]+/g, '').endsWith('?')
const saysWhat = (work: Request): boolean => leftOver(work, formula).some(({ text }) => text !== placeholder.number)
const isChore = (work: Request): boolean =>
  !work.isHeavy && has(work, 'routine', 'lookUp', 'note', 'transform', 'detail')

/** Where the words of an offer end, if the sentence is one. Any yes-or-no question counts. */
function offerEnd(sentence: Request): number | undefined {
  const offer =
    hitsOf(sentence, 'offer')[0] ??
    hitsOf(sentence, 'mayOffer').find(({ from, clause }) => sentence.tokens[from - 1]?.clause !== clause)
  if (offer) return offer.end
  return isQuestion(sentence) && !has(sentence, 'fact', 'howTo', 'why', 'openQuestion') ? 0 : undefined
}

const endOf = (reply: string): string =>
  reply
    .slice(-4 * tailChars)
    .trimEnd()
    .replace(/\r\n?/g, '\n')
    .slice(-tailChars)

export function readReply(tail: string, options: JudgeOptions, model: Model): Reply | null {
  const text = fold(endOf(tail))
  if (!text) return null
  // The agent's wordiness says nothing about the work.
  const settings = { ...options, judgeMaxChars: defaultOptions.judgeMaxChars, lengthTiers: [] }
  const readPart = (part: string): Request => requestOf(read(part, settings))

  const sentences = text
    .split(sentenceEnd)
    .filter((sentence) => /\p{L}/u.test(sentence))
    .slice(-closingSentences)
  const closing = sentences.map(readPart)
  const question = closing.findLast(isQuestion)
  const menu = optionsOf(text)
  const offers = closing.flatMap((sentence) => {
    const end = offerEnd(sentence)
    return end === undefined ? [] : readPart(sentence.text.slice(end))
  })
  const asksLeave = offers.some(
    (work) => !saysWhat(work) && has(work, 'proceed', 'start', 'resume', 'construct', 'unfinished'),
  )
  const unfinished = asksLeave || closing.some((sentence) => has(sentence, 'unfinished'))

  /** An offer is `low` only on evidence: "switch to X" is as easy as the rest of the reply makes it. */
  function tierOf(work: Request): Tier | null {
    const { tier } = judgeContent(work, settings, model)
    if (tier === 'max' || work.isHeavy) return tier === 'low' && !has(work, 'detail', 'note') ? 'high' : tier
    if (isChore(work) && work.size <= 8) return tier
    if (unfinished) return null
    return isChore(work) || (work.isLight && work.size <= 3) || !closing.some(({ isHeavy }) => isHeavy) ? tier : 'high'
  }

  return {
    asks: !!question || menu.size >= 2,
    asksDetail: !!question && has(question, 'fact', 'askedValue') && !unfinished,
    asksLeave,
    offers: offers.length > 0,
    unfinished,
    finished: closing.some((sentence) => has(sentence, 'finished')),
    interrupted: atWork.test(closing.at(-1)?.own.trim() ?? ''),
    offered(option) {
      const chosen = option && menu.get(option)
      if (chosen) {
        const work = readPart(chosen)
        return work.isHeavy || (work.isLight && work.size <= 8) ? tierOf(work) : null
      }
      const work = offers.findLast(saysWhat)
      return work && !(option && menu.size >= 2) ? tierOf(work) : null
    },
    soundsHard: () => judgeContent(readPart(sentences.join('')), settings, model).score >= options.scoreMax + 1,
  }
}

export function noteReply(memory: JudgeMemory, text: string, options: JudgeOptions): JudgeMemory {
  const reply = readReply(text, options, fittedModel())
  const menu = [...'12345'].map((label, index) => reply?.offered(label) ?? reply?.offered('abcde'[index]) ?? null)
  return { ...memory, reply: reply && { ...reply, menu, offered: reply.offered(), soundsHard: reply.soundsHard() } }
}

export const recall = ({ reply }: JudgeMemory): Reply | null =>
  reply && {
    ...reply,
    offered: (option) =>
      option ? (reply.menu[Math.max('12345'.indexOf(option), 'abcde'.indexOf(option))] ?? null) : reply.offered,
    soundsHard: () => reply.soundsHard,
  }
