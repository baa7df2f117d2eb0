import type { Tier } from '../contract/tiers.ts'
import { clip } from './clip.ts'
import type { JudgeMemory, Reply } from './memory.ts'
import { type Model, sumOf, weigh } from './model.ts'
import { defaultOptions, type JudgeOptions } from './options.ts'
import { beyond, FEW_WORDS, read, type Reading } from './reading.ts'
import { tierAt } from './reasons.ts'
import { fold } from './text/fold.ts'
import common from './words/common.json' with { type: 'json' }

const TAIL_CHARS = 400
const CLOSING_SENTENCES = 3
const sentenceEnd = /(?<=[。!?\n]|\D\.\s)/
const optionLabel = /(?<![^\s*[(:;,。…])([1-5a-e][.):\]、]|[a-e] (?=[\u4e00-\u9fff]))(?!\d)/

/** From 0, for words such as `2`, `b` and `second`; otherwise -1. */
export const optionIndex = (word: string): number =>
  common.options.findIndex((names) => names.split(' ').includes(word))

const readPart = (part: string): Reading => read(part, defaultOptions)
const isQuestion = ({ own }: Reading): boolean => /\?[\s*_~]*$/.test(own)

function menuOf(text: string): (string | undefined)[] {
  const [, ...parts] = text.split(optionLabel)
  const menu: string[] = []
  for (let at = 0; at < parts.length; at += 2) menu[optionIndex(parts[at]![0]!)] = parts[at + 1]!.trim().split('\n')[0]!
  return [...menu]
}

/** What a sentence proposes, if it is an offer. Any yes-or-no question counts. */
function offerIn(sentence: Reading): Reading | [] {
  const [offer] = sentence.find('offer')
  if (offer) return readPart(sentence.text.slice(offer.end))
  return isQuestion(sentence) && !sentence.has('fact', 'howTo', 'why', 'openQuestion') ? sentence : []
}

/** "Shall I go ahead with the plan?" does not say what the work is. */
const namesWork = (offer: Reading): boolean => beyond(offer, 'emptyOffer').some(({ text }) => text !== '#')

function digest(text: string, tierOf: (work: Reading) => Tier): Reply {
  const sentences = text.split(sentenceEnd).filter((sentence) => /[a-z\u00c0-\u1fff\u3041-\ud7af]/.test(sentence))
  const last = sentences.slice(-CLOSING_SENTENCES).map(readPart)
  const closing = last.filter(({ has }) => !has('signOff'))
  const offers = closing.flatMap(offerIn)
  const work = offers.findLast(namesWork)
  const asksLeave = offers.some((offer) => !namesWork(offer) && offer.has('proceed', 'start', 'resume', 'construct'))
  const unfinished = asksLeave || closing.some(({ has }) => has('unfinished'))

  /** An offer is `low` only if it is a chore: "switch to X" may be any amount of work. */
  function tierOfOffer(offer: Reading): Tier | null {
    const tier = tierOf(offer)
    if (offer.isHeavy) return tier === 'low' && !offer.has('detail', 'note') ? 'high' : tier
    const isChore = offer.has('chore', 'detail') || (offer.isLight && offer.size <= 4)
    return (isChore && offer.size <= FEW_WORDS) || tier === 'max' || !unfinished ? tier : null
  }

  const menu = menuOf(text).map((option) => (option ? tierOfOffer(readPart(option)) : null))
  return {
    asks: closing.some(isQuestion),
    offers: offers.length > 0,
    unfinished,
    finished: closing.some(({ has }) => has('finished')),
    offered: work ? tierOfOffer(work) : null,
    menu,
  }
}

/** Keeps what the agent's reply leaves open, so that its text need not be stored. */
export function noteReply(memory: JudgeMemory, reply: string, options: JudgeOptions, model?: Model): JudgeMemory {
  const end = clip(reply.trimEnd(), 4 * TAIL_CHARS).replace(/\r\n?/g, '\n')
  const tierOf = (work: Reading) => tierAt(sumOf(weigh(work, model)), options)
  return { ...memory, reply: end ? digest(fold(end.slice(-TAIL_CHARS)), tierOf) : null }
}
