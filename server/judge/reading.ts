import { clip } from './clip.ts'
import { findInstruction, meant } from './grammar.ts'
import { findKeywords, type Keyword, skipOpeners } from './keyword-search.ts'
import { blankMarkers } from './marker.ts'
import type { JudgeOptions } from './options.ts'
import { findPhrases, type Hit, isOf, type Kind } from './phrases.ts'
import { fold } from './text/fold.ts'
import { separate, withoutContext } from './text/pasted.ts'
import { endsOf, isHan, type Token, tokenize } from './text/tokens.ts'

/** A message taken apart. Every span is a place in `text`. */
export interface Reading {
  /** What was typed, clipped. */
  text: string
  /** The user's own words, folded, with the rest blanked. */
  own: string
  /** Code, logs and other material, folded. */
  pasted: string
  tokens: Token[]
  hits: Hit[]
  keywords: Keyword[]
  /** The length of the user's own words, in English words or their worth in Chinese characters. */
  size: number
  /** It asks to be told something; "can you …?" asks for work. */
  isQuestion: boolean
  /** It asks for real work, or reports a fault. */
  isHeavy: boolean
  /** It asks for something easy, and for nothing else. */
  isLight: boolean
  find(...kinds: Kind[]): Hit[]
  has(...kinds: Kind[]): boolean
}

/** In words: too few to describe anything new, and about one sentence. */
export const FEW_WORDS = 8
export const ONE_SENTENCE = 16
export const slashCommand = /^\s*\/[a-z][\w:-]{0,60}(?![\w/.])/
const WORDS_PER_CHARACTER = 0.6
/** Wrapped context is looked for in this many times the text that is judged. */
const CONTEXT_REACH = 6

function prepare(message: string, maxChars: number): string {
  const text = clip(message, CONTEXT_REACH * maxChars).replace(/\r\n?/g, '\n')
  return clip(/[<＜][/／]/.test(text) ? withoutContext(text, fold(text)) : text, maxChars)
}

/** Phrases are found in an order that depends on which words came before, and a verdict must not. */
const inOrder = (a: Hit, b: Hit): number => a.from - b.from || a.to - b.to || (a.concept < b.concept ? -1 : 1)

function readWords(own: string, options: JudgeOptions): Pick<Reading, 'own' | 'tokens' | 'hits' | 'keywords'> {
  // The name of a slash command is read as the words that it is made of.
  const all = tokenize(own.replace(slashCommand, (name) => name.replace(/[/:_-]/g, ',')))
  // About as many as English prose of the greatest length has, so that no other text takes longer.
  const reach = Math.max(200, options.judgeMaxChars / 10)
  const tokens = endsOf(all, reach)
  const keywords = findKeywords(own, tokens, options)
  const hits = [...findPhrases(own, tokens), ...keywords.filter(({ from, to }) => to > from)].toSorted(inOrder)
  return { own, tokens, hits: meant(endsOf(hits, reach / 2), tokens), keywords }
}

export function read(message: string, options: JudgeOptions): Reading {
  const text = prepare(message.trim(), options.judgeMaxChars)
  const { own: whole, pasted } = separate(blankMarkers(fold(text)))
  const all = readWords(skipOpeners(whole, options.politenessPrefixes), options)
  const { start = 0, end = 0 } = findInstruction(all.own, all.hits) ?? {}
  const words = end > 0 ? readWords(all.own.slice(start, end).padStart(end), options) : all
  const present = [...new Map(words.hits.map((hit) => [hit.concept, hit])).values()]
  const has = (...kinds: Kind[]) => present.some((hit) => isOf(hit, ...kinds))
  const find = (...kinds: Kind[]) => (has(...kinds) ? words.hits.filter((hit) => isOf(hit, ...kinds)) : [])
  const size = words.tokens.reduce((sum, token) => sum + (isHan(token.text) ? WORDS_PER_CHARACTER : 1), 0)

  // Fixing a typo or adding a comment is an edit, whatever the verb.
  const isTouchUp = has('detail') && has('build', 'fix') && !has('feature') && size <= ONE_SENTENCE
  const asksForWork = find('heavyAct').some((hit) => !isTouchUp || !isOf(hit, 'build', 'fix'))
  const isHeavy = asksForWork || has('symptom', 'puzzle') || (has('hardObject') && !has('lightAct', 'detail'))
  const isLight = !isHeavy && (isTouchUp || has('lightAct'))
  const asks = words.own.includes('?') || has('fact', 'why', 'howTo', 'yesNo')
  const isQuestion = asks && !/\b(?:can|could|would|will) (?:you|u|we)\b/.test(words.own)
  return { text, pasted, ...words, size, isQuestion, isHeavy, isLight, find, has }
}

/** What a message says beyond phrases of these kinds and emoji. */
export function beyond({ tokens, find }: Reading, ...kinds: Kind[]): Token[] {
  const covered = new Uint8Array(tokens.length)
  for (const { from, to } of find(...kinds)) covered.fill(1, from, to)
  return tokens.filter(({ text }, index) => !covered[index] && !/^[\u2600-\u27bf\ud83c-\ud83e]/.test(text))
}
