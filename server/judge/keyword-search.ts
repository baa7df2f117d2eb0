import type { JudgeOptions } from './options.ts'
import type { Hit } from './phrases.ts'
import { fold } from './text/fold.ts'
import type { Span, Token } from './text/tokens.ts'

/** A word for small talk or for "go on" is a phrase of that kind. The others name a topic, which nothing negates. */
const lists = [
  ['hardKeywords', 'hard-keyword', 'neutral'],
  ['broadKeywords', 'broad-keyword', 'neutral'],
  ['maxKeywords', 'max-keyword', 'neutral'],
  ['offKeywords', 'off-keyword', 'chat'],
  ['continuationKeywords', 'continuation-keyword', 'resume'],
] as const

/** One of the user's words in a message, with the id of its reason. */
export type Keyword = Hit & { id: string }

/** Plain text, and a whole word where it begins or ends with a Latin letter. */
function sourceOf(keyword: string): string {
  const plain = keyword.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s{1,8}')
  const before = /^[a-z\d]/.test(keyword) ? '(?<![a-z\\d])' : ''
  const after = /[a-z\d]$/.test(keyword) ? '(?:e?s|e?d|ing)?(?![a-z\\d])' : ''
  return before + plain + after
}

const patterns = new WeakMap<string[], RegExp>()

/** Where any word of the list stands in folded text. */
export function search(own: string, list: string[]): Span[] {
  if (list.length === 0) return []
  if (!patterns.has(list)) {
    const words = list.map((word) => fold(word).replaceAll('\ufe0f', '').trim()).filter(Boolean)
    const longestFirst = words.toSorted((a, b) => b.length - a.length)
    patterns.set(list, new RegExp(longestFirst.map(sourceOf).join('|') || '(?!)', 'g'))
  }
  const matches = [...own.matchAll(patterns.get(list)!)]
  return matches.map(({ 0: word, index }) => ({ start: index, end: index + word.length }))
}

/** Blanks the user's `politenessPrefixes` at the start of folded text. */
export function skipOpeners(own: string, prefixes: string[]): string {
  const skip = (at: number, { start, end }: Span) => (/[\p{L}\p{N}]/u.test(own.slice(at, start)) ? at : end)
  return own.slice(search(own, prefixes).reduce(skip, 0)).padStart(own.length)
}

export const findKeywords = (own: string, tokens: Token[], options: JudgeOptions): Keyword[] =>
  lists.flatMap(([list, id, concept]) =>
    search(own, options[list]).map(({ start, end }) => {
      const from = tokens.findLastIndex((token) => token.end <= start) + 1
      const to = tokens.findLastIndex((token) => token.start < end) + 1
      return { id, concept, start, end, from, to, clause: tokens[from]?.clause ?? 0 }
    }),
  )
