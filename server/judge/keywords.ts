import { search } from './keyword-search.ts'
import { defaultOptions } from './options.ts'
import { read } from './reading.ts'
import { maskSecrets } from './text/secrets.ts'
import { isHan, stem } from './text/tokens.ts'
import common from './words/common.json' with { type: 'json' }

/** Which of a rule's words occur in the user's own prose. */
export function matchWords(text: string, words: string[], options = defaultOptions): string[] {
  const { own } = read(text, options)
  return words.filter((word) => search(own, [word]).length > 0)
}

const commonWords = new Set(common.words.join(' ').split(' ').map(stem))
export const isCommon = (word: string): boolean => commonWords.has(stem(word))

/** The segmenter knows few technical words, and cuts 对账 or 幂等 into single characters, which are joined again. */
function wordsIn(prose: string): string[] {
  const segments = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(prose)].map(({ segment }) => segment)
  const spaced = segments.map((word) => (word.length === 1 && isHan(word) && !isCommon(word) ? word : ` ${word} `))
  return spaced.join('').split(' ')
}

/** Up to five topic words to propose a rule from: the most repeated first, then the longest. */
export function tellingWords(message: string): string[] {
  const { text, own, find } = read(maskSecrets(message), defaultOptions)
  const acts = find('noTopic').map(({ start, end }) => own.slice(start, end))
  const words = wordsIn(own.replace(/(?<![\w-])[\w-]*(?:[./\\@_:][\w-]+)+/g, ' '))
    .filter((word) => /^(?:[a-z][a-z\d]{2,23}|[\u3400-\u9fff]{2,4})$/.test(word))
    .filter((word) => !isCommon(word) && !acts.some((act) => act.includes(word)))
  const letters = ([word = '']: string[]) => word.length * (isHan(word) ? 3 : 1)
  const ranked = [...Map.groupBy(words, stem).values()].toSorted(
    (a, b) => b.length - a.length || letters(b) - letters(a),
  )
  return ranked.slice(0, 5).map(([word = '']) => text.slice(own.indexOf(word)).slice(0, word.length).toLowerCase())
}
