import type { Problem } from '../contract/settings.ts'
import { MAX_WORD_LENGTH, MAX_WORDS } from '../contract/values.ts'

/** A problem goes to stderr, which people paste into bug reports. */
const CREDENTIALS = /\/\/[^/]*@/

const complaints: Record<Problem['code'], (expected: string) => string> = {
  'unknown-key': () => 'is not a setting',
  boolean: () => 'must be true or false',
  number: (range) => `must be a number in ${range}`,
  choice: (options) => `must be one of ${options}`,
  words: () => `must be a list of at most ${MAX_WORDS} words of at most ${MAX_WORD_LENGTH} characters`,
  lengths: () => 'must be up to three rising whole numbers',
  url: () => 'must be empty, or an http or https address without a password',
  tools: (cause) => `must be a list of tool rows (${cause})`,
  group: () => 'must hold keys and their values',
  order: (other) => `is on the wrong side of ${other}`,
}

export function problem(facts: Omit<Problem, 'received' | 'message'>, value: unknown): Problem {
  const received = (JSON.stringify(value) ?? 'nothing').slice(0, 2000).replace(CREDENTIALS, '//…@').slice(0, 80)
  return { ...facts, received, message: `${facts.key} ${complaints[facts.code](facts.expected)}; got ${received}` }
}
