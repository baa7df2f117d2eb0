import type { Hit } from './lexicon/match.ts'
import { clip } from './clip.ts'
import { separate } from './text/pasted.ts'
import { fold } from './text/fold.ts'
import type { Token } from './text/tokens.ts'
import type { JudgeOptions } from './types.ts'

const conceptOfList = [
  ['hardKeywords', 'hardKeyword'],
  ['broadKeywords', 'broadKeyword'],
  ['maxKeywords', 'utmost'],
  ['offKeywords', 'chat'],
  ['continuationKeywords', 'resume'],
] as const

/** Plain text, and a whole word where it begins or ends with a Latin letter. */
function sourceOf(keyword: string): string {
  const plain = keyword.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s{1,8}')
  const before = /^[a-z\d]/.test(keyword) ? '(?<![a-z\\d])' : ''
  const after = /[a-z\d]$/.test(keyword) ? '(?:e?s|e?d|ing)?(?![a-z\\d])' : ''
  return before + plain + after
}

const patterns = new WeakMap<string[], RegExp>()

function patternOf(list: string[]): RegExp {
  let pattern = patterns.get(list)
  if (!pattern) {
    const keywords = list.map((keyword) => fold(keyword).replaceAll('\ufe0f', '').trim()).filter(Boolean)
    const longestFirst = keywords.toSorted((a, b) => b.length - a.length)
    patterns.set(list, (pattern = new RegExp(longestFirst.map(sourceOf).join('|') || '(?!)', 'g')))
  }
  return pattern
}

/** Blanks the user's `politenessPrefixes` at the start of folded text. */
export function skipOpeners(own: string, prefixes: string[]): string {
  if (prefixes.length === 0) return own
  let end = 0
  for (const match of own.matchAll(patternOf(prefixes))) {
    if (/[\p{L}\p{N}]/u.test(own.slice(end, match.index))) break
    end = match.index + match[0].length
  }
  return own.slice(end).padStart(own.length)
}

export function findKeywords(own: string, tokens: Token[], options: JudgeOptions): Hit[] {
  const hits: Hit[] = []
  for (const [list, concept] of conceptOfList) {
    if (options[list].length === 0) continue
    let from = 0
    for (const { 0: text, index: start } of own.matchAll(patternOf(options[list]))) {
      const end = start + text.length
      while (from < tokens.length && tokens[from]!.end <= start) from++
      let to = from
      while (to < tokens.length && tokens[to]!.start < end) to++
      hits.push({ concept, from, to, start, end, clause: tokens[from]?.clause ?? 0, isKeyword: true })
    }
  }
  return hits
}

/** Which of these words occur in the user's own prose. */
export function matchWords(text: string, words: string[]): string[] {
  const { own } = separate(fold(clip(text, 4000)))
  return words.filter((word) => patternOf([word]).test(own))
}

/** Topic words to propose a rule from, best first. */
export function tellingWords(text: string): string[] {
  const { own } = separate(fold(clip(text, 4000)))
  const words = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(own)].map(({ segment }) => segment)
  return [...new Set(words.filter((word) => /^(?:[a-z]{5,20}|\p{sc=Han}{2,})$/u.test(word)))].slice(0, 5)
}
