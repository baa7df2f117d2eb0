import { isCommon } from './keywords.ts'
import fitted from './model.json' with { type: 'json' }
import type { Reading } from './reading.ts'
import { maskSecrets } from './text/secrets.ts'
import { isHan, type Span } from './text/tokens.ts'

const MOST_WORDS = 4
const LONGEST_CITATION = 40
/** Starting `Intl.Segmenter` takes longer than a whole first judgment, so the fit runs it and stores its words. */
const isChineseWord = (word: string): boolean => fitted.chineseWords.includes(` ${word} `)
const pathOrAddress = /[\w.~][/\\:]+[^\s]|\w\.[a-z]{2}|@|[\u4e00-\u9fff]\.[a-z]/i

/** Widens a piece of Chinese to the word around it, such as 不开 to 打不开. Only a listed phrase may stand without one. */
function wholeWord(own: string, span: Span, isPhrase: boolean): Span | undefined {
  const { start, end } = span
  if (!isHan(own[start]!) || end - start > 2) return isPhrase || !isCommon(own.slice(start, end)) ? span : undefined
  const around = [span, { start: start - 1, end }, { start, end: end + 1 }, { start: start - 1, end: end + 1 }]
  const word = around.find((place) => isChineseWord(own.slice(place.start, place.end)))
  if (isPhrase) return word ?? (end - start > 1 || !isHan(own[end] ?? '') ? span : undefined)
  return word && !isCommon(own.slice(word.start, word.end)) && !isCommon(own[word.start]!) ? word : undefined
}

/** Gives the first few different words at some places, as they were typed. No path, address or secret is among them. */
export function citer({ text, own }: Reading): (spans: Span[]) => string[] {
  const masked = maskSecrets(text)
  return (spans) => {
    const words: string[] = []
    for (const span of spans.slice(0, 3 * MOST_WORDS)) {
      const place = 'id' in span ? span : wholeWord(own, span, 'concept' in span)
      const word = place ? text.slice(place.start, place.end) : ''
      if (!word || word.length > LONGEST_CITATION || words.some((earlier) => earlier.includes(word))) continue
      const isPrivate = pathOrAddress.test(word) || /[\ue000-\ue003]/.test(own.slice(span.start, span.end))
      if (!isPrivate && masked.includes(word)) words.push(word)
    }
    return words.slice(0, MOST_WORDS)
  }
}
