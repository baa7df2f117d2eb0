import { standIn } from './pasted.ts'
import type { Span } from './spans.ts'

export interface Token extends Span {
  /** A stemmed word, one Chinese character, or one of `placeholder`. */
  text: string
  clause: number
  /** Tied to the word before it by a hyphen. */
  hyphenated: boolean
  /** A plural, third person or -ing form, which gives no order. */
  inflected: boolean
}

/** What stands for a number, a file or any other name, whose own letters say nothing about the work. */
export const placeholder = { number: '#', file: '@', name: '$' } as const

const token =
  /[a-z\d_@~](?:[a-z\d_]|['./\\@-](?=[a-z\d_.]{0,2}[a-z\d_])|:(?=\d))*|[\u00c0-\u02af\u0370-\u1fff\uac00-\ud7af]+|\S|\n/gu
const breaksClause = new Set(',.;:!?()\n。、…—【】')
const ignored = new Set('*-_"\'`#~[]{}<>=+|/\\&%^$@“”‘·•\u200b\u200c\u200d\ufe0f')
const notInflected = new Set(
  'this his yes its was has does thing nothing something anything everything string bring during morning evening missing plus status always perhaps as is us https redis news lets thats whats hows wheres theres heres pls ios dns cors tls aws css xss less nope note here there where use the one done none same sure fine'.split(
    ' ',
  ),
)

/** Joins plurals and -ing forms to their word. The past tense stays apart: it reports, and the others ask. */
export function stem(word: string): string {
  if (word.length < 4 || notInflected.has(word)) return word
  let root = word
  if (root.endsWith('ies')) return `${root.slice(0, -3)}y`
  if (root.endsWith('s') && !root.endsWith('ss')) root = root.slice(0, -1)
  if (root.length > 5 && root.endsWith('ing') && !notInflected.has(root)) {
    root = root.slice(0, -3)
    return root.at(-1) === root.at(-2) && !'lsfd'.includes(root.at(-1)!) ? root.slice(0, -1) : root
  }
  return root.length > 3 && root.endsWith('e') && !notInflected.has(root) ? root.slice(0, -1) : root
}

export const isHan = (text: string): boolean => text >= '\u3400' && text < '\ua000'
export const isLatin = (text: string): boolean => text >= 'a' && text < '{'
export const isStandIn = (text: string): boolean => text >= standIn.block && text <= standIn.url

function wordText(word: string): string {
  if (/^[a-z']+$/.test(word)) return stem(word.replaceAll("'", ''))
  if (/^v?\d[\d.:/-]*[a-z]{0,3}$/.test(word)) return placeholder.number
  if (/^(?:e\.g|i\.e)$/.test(word)) return 'eg'
  if (/[./\\@]/.test(word)) return placeholder.file
  return word.includes('_') || word.length > 12 ? placeholder.name : word
}

const isCompound = (word: string): boolean => word.includes('-') && /^[a-z][a-z\d-]{1,60}$/.test(word)

/** The words of folded text, each with its place and its clause. */
export function tokenize(own: string): Token[] {
  const tokens: Token[] = []
  let clause = 0
  const add = (text: string, start: number, length: number, hyphenated = false): number =>
    tokens.push({
      text,
      start,
      end: start + length,
      clause,
      hyphenated,
      inflected: text.length < length && 'sg'.includes(own[start + length - 1]!),
    })

  token.lastIndex = 0
  for (let match = token.exec(own); match; match = token.exec(own)) {
    const { 0: text, index } = match
    if (breaksClause.has(text)) clause++
    else if (ignored.has(text)) continue
    else if (text >= '\x7f') {
      // Many people type Chinese with spaces for commas.
      if (own[index - 1] === ' ' && isHan(text) && isHan(tokens.at(-1)?.text ?? '')) clause++
      add(text, index, text.length)
    } else if (!isCompound(text)) add(wordText(text), index, text.length)
    else
      for (const part of text.matchAll(/[^-]+/g))
        add(wordText(part[0]), index + part.index, part[0].length, part.index > 0)
  }
  return tokens
}
