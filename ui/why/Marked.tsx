const escaped = (word: string) => word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`)

/** A Latin word is not marked inside a longer one; Chinese has no such edges. */
const whole = (word: string) =>
  new RegExp(`${/^\w/.test(word) ? '(?<![a-z])' : ''}${escaped(word)}${/\w$/.test(word) ? '(?![a-z])' : ''}`, 'giu')

/** Where the words stand, in order. Words that overlap or touch make one span. */
function spansOf(text: string, words: string[]) {
  const matches = words.filter(Boolean).flatMap((word) => [...text.matchAll(whole(word))])
  const spans: { start: number; end: number }[] = []
  for (const { index, 0: found } of matches.toSorted((a, b) => a.index - b.index)) {
    const last = spans.at(-1)
    if (last && index <= last.end) last.end = Math.max(last.end, index + found.length)
    else spans.push({ start: index, end: index + found.length })
  }
  return spans
}

export function Marked({ text, words }: { text: string; words: string[] }) {
  const spans = spansOf(text, words)
  return [
    text.slice(0, spans[0]?.start),
    ...spans.flatMap(({ start, end }, i) => [
      <mark key={start}>{text.slice(start, end)}</mark>,
      text.slice(end, spans[i + 1]?.start),
    ]),
  ]
}
