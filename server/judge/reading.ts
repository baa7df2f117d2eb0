import { clip } from './clip.ts'
import { findInstruction, type Kinds, meant } from './grammar.ts'
import { findKeywords, skipOpeners } from './keywords.ts'
import { findPhrases, type Hit } from './lexicon/match.ts'
import { fold } from './text/fold.ts'
import { separate } from './text/pasted.ts'
import type { Span } from './text/spans.ts'
import { endsOf, isHan, type Token, tokenize } from './text/tokens.ts'
import type { JudgeOptions } from './types.ts'

/** A message taken apart. Every span is a place in `text`. */
export interface Reading {
  /** What was typed, clipped. */
  text: string
  /** The same, in lower case, half width and Simplified. */
  folded: string
  /** The user's own words, folded, with the rest blanked. */
  own: string
  /** Code, logs and other material, folded. */
  pasted: string
  tokens: Token[]
  hits: Hit[]
  byConcept: Map<Hit['concept'], Hit[]>
  /** The length of the user's own words, in English words or their worth in Chinese characters. */
  size: number
  /** The slash command that opens the message. */
  command: Span | undefined
  /** No text at all, or only a marker. */
  isEmpty: boolean
}

const wordsPerCharacter = 0.6
const slashCommand = /^(\s*)\/[a-z][\w:-]{0,60}(?![\w/.])/

// The first clip only bounds the work of joining line ends, and keeps all that the second can keep.
const prepare = (text: string, maxChars: number): string =>
  clip(clip(text.trim(), 2 * maxChars + 16).replace(/\r\n?/g, '\n'), maxChars)

function findCommand(own: string): Span | undefined {
  const match = slashCommand.exec(own)
  return match ? { start: match[1]!.length, end: match[0].length } : undefined
}

type Words = Pick<Reading, 'own' | 'tokens' | 'hits' | 'command'>

function readWords(own: string, options: JudgeOptions): Words {
  // As many as English of the longest allowed length has, so that Chinese takes no longer.
  const tokens = endsOf(tokenize(own), Math.max(1000, options.judgeMaxChars / 4))
  const command = findCommand(own)
  const commandTokens = command ? tokens.filter((token) => token.end <= command.end) : []
  for (const token of commandTokens) token.hyphenated = false
  const phrases = findPhrases(tokens, commandTokens.length)
  const keywords = findKeywords(own, tokens, options)
  const found = keywords.length > 0 ? [...phrases, ...keywords].toSorted((a, b) => a.start - b.start) : phrases
  return { own, tokens, hits: meant(found, tokens), command }
}

export function read(message: string, options: JudgeOptions): Reading {
  const text = prepare(message, options.judgeMaxChars)
  const folded = fold(text)
  const parts = separate(folded)
  const whole = readWords(skipOpeners(parts.own, options.politenessPrefixes), options)
  const instruction = findInstruction(whole.own, whole.hits)
  const words = instruction
    ? readWords(whole.own.slice(instruction.start, instruction.end).padStart(instruction.end), options)
    : whole
  return {
    text,
    folded,
    pasted: parts.pasted,
    ...words,
    byConcept: Map.groupBy(words.hits, (hit) => hit.concept),
    size: words.tokens.reduce((sum, token) => sum + (isHan(token.text) ? wordsPerCharacter : 1), 0),
    isEmpty: !parts.own.trim(),
  }
}

export const hitsOf = ({ byConcept }: Reading, ...concepts: Hit['concept'][]): Hit[] =>
  concepts.flatMap((concept) => byConcept.get(concept) ?? [])

export const has = ({ byConcept }: Reading, ...concepts: Hit['concept'][]): boolean =>
  concepts.some((concept) => byConcept.has(concept))

/** The tokens that no phrase of these kinds accounts for. */
export function leftOver({ tokens, hits }: Reading, kinds: Kinds): Token[] {
  const covered = new Uint8Array(tokens.length)
  for (const hit of hits) if (kinds.has(hit.concept)) covered.fill(1, hit.from, hit.to)
  return tokens.filter((_, index) => !covered[index])
}

const mostWords = 4
const longestWord = 40

/** The first few different words at these places, as they were typed. */
export function wordsAt({ text }: Reading, spans: Span[]): string[] {
  const words = new Set<string>()
  for (const { start, end } of spans) {
    if (words.size === mostWords) break
    const word = text.slice(start, end)
    if (word.length <= longestWord && ![...words].some((earlier) => earlier.includes(word))) words.add(word)
  }
  return [...words]
}
