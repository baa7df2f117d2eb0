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

const latinWord = /[a-z\d_@~](?:[a-z\d_]|['./\\@-](?=[a-z\d_.]{0,2}[a-z\d_])|:(?=\d))*/y
const otherWord = /[\u00c0-\u02af\u0370-\u1fff\uac00-\ud7af]+|[^]/uy
const hanFileName = /[\u4e00-\u9fff][\u4e00-\u9fff\w/-]{0,30}\.[a-z]{1,4}(?![a-z])/y
const breaksClause = new Set(',.;:!?()\n。、…—【】')
const ignored = new Set(
  '*-_"\'`#~[]{}<>=+|/\\&%^$@“”‘·•\u2002\u2003\u2009\u200b\u200c\u200d\u2028\u2029\u202f\ufe0f\ufeff',
)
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

const startsIn = (text: string, first: number, last: number): boolean =>
  text.charCodeAt(0) >= first && text.charCodeAt(0) <= last

export const isHan = (text: string): boolean => startsIn(text, 0x3400, 0x9fff)
export const isLatin = (text: string): boolean => startsIn(text, 0x61, 0x7a)
/** Accented letters, the alphabets after Latin, kana and Hangul. */
export const isOtherScript = (text: string): boolean =>
  startsIn(text, 0xc0, 0x1fff) || startsIn(text, 0x3041, 0x30ff) || startsIn(text, 0xac00, 0xd7af)

function wordText(word: string): string {
  if (/^[a-z']+$/.test(word)) return stem(word.replaceAll("'", ''))
  if (/^v?\d[\d.:/-]*[a-z]{0,3}$/.test(word)) return placeholder.number
  if (/^(?:e\.g|i\.e)$/.test(word)) return 'eg'
  if (/[./\\@]/.test(word)) return placeholder.file
  return word.includes('_') || word.length > 12 ? placeholder.name : word
}

const isCompound = (word: string): boolean => word.includes('-') && /^[a-z][a-z\d-]{1,60}$/.test(word)

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index
  return pattern.test(text) ? text.slice(index, pattern.lastIndex) : undefined
}

/** The words of folded text, each with its place and its clause. */
export function tokenize(own: string): Token[] {
  const tokens: Token[] = []
  let clause = 0

  function add(text: string, start: number, length: number, hyphenated = false): number {
    const end = start + length
    const inflected = text.length < length && (own[end - 1] === 's' || own[end - 1] === 'g')
    tokens.push({ text, start, end, clause, hyphenated, inflected })
    return length
  }

  function addHan(at: number): number {
    if (own[at - 1] === ' ' || own[at - 1] === '/') {
      const fileName = matchAt(hanFileName, own, at)
      if (fileName) return add(placeholder.file, at, fileName.length)
      // Many people type Chinese with spaces for commas.
      if (own[at - 1] === ' ' && isHan(tokens.at(-1)?.text ?? '')) clause++
    }
    return add(own[at]!, at, 1)
  }

  function addLatin(word: string, at: number): number {
    if (!isCompound(word)) return add(wordText(word), at, word.length)
    let start = at
    for (const part of word.split('-')) start += 1 + (part ? add(wordText(part), start, part.length, start > at) : 0)
    return word.length
  }

  /** Takes what begins here, and says how long it is. */
  function take(at: number): number {
    const character = own[at]!
    if (isHan(character)) return addHan(at)
    // The colon of `build:prod` is part of a name.
    const joins = character === ':' && isLatin(own[at - 1] ?? '') && isLatin(own[at + 1] ?? '')
    if (breaksClause.has(character) && !joins) clause++
    else if (character < '\x80') {
      const word = character > ' ' && matchAt(latinWord, own, at)
      if (word && !ignored.has(word)) return addLatin(word, at)
    } else if (!ignored.has(character)) {
      const word = matchAt(otherWord, own, at)!
      return add(word, at, word.length)
    }
    return 1
  }

  for (let at = 0; at < own.length;) at += take(at)
  return tokens
}

/** At most `count` tokens, half from each end. */
export const endsOf = (tokens: Token[], count: number): Token[] =>
  tokens.length > count ? [...tokens.slice(0, count / 2), ...tokens.slice(-count / 2)] : tokens
