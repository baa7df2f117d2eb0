import { splitList } from '../../server/contract/values.ts'

// A list of words as one line of text, which reads as it would in the config.

export const parseWords = (text: string): string[] => [...new Set(splitList(text).flatMap((word) => word.trim() || []))]

const quoted = (word: string) => `"${word}"`

export const formatWords = (words: string[]): string =>
  words.map((word) => (parseWords(word)[0] === word ? word : quoted(word))).join(', ')

/** The server splits the items of a list at Chinese commas, as YAML needs. In quoted text they stay whole. */
export const wordsToSave = (words: string[]): string | string[] =>
  words.some((word) => /[，、；[]/.test(word)) ? words.map(quoted).join(',') : words
