// A list of words as one line of text. Quotes keep a phrase whole that holds a separator.

const ITEM = /\s*(?:"((?:[^"]|"")*)"|“([^”]*)”)\s*(?=[,，、;；\n]|$)|[^,，、;；\n]+/g
const NEEDS_QUOTES = /[,，、;；\n]|^["“]/

export function parseWords(text: string): string[] {
  const items = Array.from(text.matchAll(ITEM), ([all, plain, curly]) => plain?.replaceAll('""', '"') ?? curly ?? all)
  return [...new Set(items.map((item) => item.trim()).filter(Boolean))]
}

export const formatWords = (words: string[]): string =>
  words.map((word) => (NEEDS_QUOTES.test(word) ? `"${word.replaceAll('"', '""')}"` : word)).join(', ')
