const escaped = (word: string) => word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`)

/** A Latin word is not marked inside a longer one; Chinese has no such edges. */
const whole = (word: string) =>
  `${/^\w/.test(word) ? '(?<![a-z])' : ''}${escaped(word)}${/\w$/.test(word) ? '(?![a-z])' : ''}`

export function Marked({ text, words }: { text: string; words: string[] }) {
  const longestFirst = words.filter(Boolean).toSorted((a, b) => b.length - a.length)
  if (longestFirst.length === 0) return text
  const parts = text.split(new RegExp(`(${longestFirst.map(whole).join('|')})`, 'iu'))
  // oxlint-disable-next-line react/no-array-index-key -- the parts of a string have no other identity
  return parts.map((part, i) => (i % 2 === 1 ? <mark key={i}>{part}</mark> : part))
}
