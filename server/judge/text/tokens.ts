export type Span = { start: number; end: number }
/** `text` is a stemmed word, a Chinese character or a placeholder. A tied token follows a hyphen within a word. */
export type Token = Span & { text: string; clause: number; isTied: boolean }

const piece = new RegExp(
  [
    /(?<=[ /@])[\u4e00-\u9fff][\u4e00-\u9fff\w/-]{0,30}\.[a-z]{1,4}(?![a-z])/.source,
    /@?[a-z\d_](?:[a-z\d_]|['./\\@:-](?=\.{0,2}[a-z\d_]))*/.source,
    /[\u00c0-\u02af\u0370-\u1fff\uac00-\ud7af]+|[\ud800-\udbff][\udc00-\udfff]/.source,
    // Many people type Chinese with spaces for commas.
    /(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])(?![\u4e00-\u9fff]{1,30}\.[a-z])/.source,
    /(?!: ?off\b|\ufe0f)[^ \t"-'*+/<->@[-`{-~“”‘·•\u2002-\u200d\u202f\ufeff-]/.source,
  ].join('|'),
  'g',
)
const CLAUSE_BREAKS = new Set(',.;:!?() \n。、…—【】')
const uninflected = /(?:ss|us|is|thing|ays|[hw]ats|eres|lets)$|^(?:does|note|here|none|string|bring|during|missing)$/

/** Joins plurals and -ing forms to their word. The past tense stays apart: it reports, and the others ask. */
export function stem(word: string): string {
  if (word.length < 4 || uninflected.test(word)) return word
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`
  const singular = word.replace(/s$/, '')
  const root = singular.length > 5 ? singular.replace(/(?:(?<=([^lsfd]))\1)?ing$/, '') : singular
  return root.length > 3 && !uninflected.test(root) ? root.replace(/e$/, '') : root
}

export const isHan = (text: string): boolean => text >= '\u3400' && text < '\ua000'

/** The letters of a number (`#`), a document (`&`), a file (`@`) or a name (`$`) say nothing about the work. */
function normalise(word: string): string {
  if (/^[a-z']+$/.test(word)) return stem(word.replaceAll("'", ''))
  if (/^v?\d[\d.:/-]*[a-z]{0,3}$/.test(word)) return '#'
  if (/\.(?:mdx?|txt|rst|docx?|pdf)$/.test(word)) return '&'
  if (/[./\\@]/.test(word)) return '@'
  return /[_:]|\w{13}/.test(word) ? '$' : word
}

/** The words of folded text, each with its place and its clause. */
export function tokenize(own: string): Token[] {
  const tokens: Token[] = []
  let clause = 0
  for (const { 0: word, index } of own.matchAll(piece)) {
    let start = index
    if (CLAUSE_BREAKS.has(word)) clause++
    else if (word.length === 1 && word > '9') tokens.push({ text: word, start, end: start + 1, clause, isTied: false })
    else {
      for (const part of /^[a-z][a-z\d]*-[a-z\d-]+$/.test(word) ? word.split('-') : [word]) {
        tokens.push({ text: normalise(part), start, end: start + part.length, clause, isTied: start > index })
        start += part.length + 1
      }
    }
  }
  return tokens
}

export const endsOf = <T>(all: T[], atEachEnd: number): T[] =>
  all.length > 2 * atEachEnd ? [...all.slice(0, atEachEnd), ...all.slice(-atEachEnd)] : all
