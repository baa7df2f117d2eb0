import { heavyActs, lightActs } from './grammar.ts'
import { has, hitsOf, type Reading } from './reading.ts'
import { isOtherScript } from './text/tokens.ts'

/** A reading, and what kind of request it is. */
export interface Request extends Reading {
  /** It asks for real work, or reports a fault. */
  isHeavy: boolean
  /** It asks for something easy, and for nothing else. */
  isLight: boolean
  /** It touches a subject that makes work hard. */
  isDeep: boolean
  /** It is in a language that the lexicon does not cover. */
  isForeign: boolean
  /** It asks to be told something; "can you …?" asks for work. */
  isQuestion: boolean
}

/** In words: about one sentence. */
export const shortRequest = 16

const eitherOr = /(?<![还但就总老可于都也])是[^,。\n]{1,24}还是/

/** Fixing a typo or adding a comment is an edit, whatever the verb. */
function isTouchUp(reading: Reading): boolean {
  if (!has(reading, 'detail') || has(reading, 'feature', 'fault') || reading.size > shortRequest) return false
  return hitsOf(reading, ...heavyActs).every(({ concept }) => concept === 'build' || concept === 'fix')
}

const touchesHardSubject = (reading: Reading): boolean =>
  has(reading, 'concurrency', 'security', 'performance', 'stakes', 'scratch')

const isForeign = (reading: Reading): boolean =>
  hitsOf(reading, 'foreign').length + reading.tokens.filter(({ text }) => isOtherScript(text)).length >= 2

/** "Make it thread-safe" has the grammar of a small edit, and "好像有竞态，你找找" that of a look-up. */
function onlySoundsSmall(reading: Reading): boolean {
  if (has(reading, 'detail', 'fact', 'howTo', 'transform', 'note')) return false
  if (has(reading, 'routine', 'lookUp')) return has(reading, 'concurrency') && has(reading, 'surprise', 'stakes')
  const replacesMuch = has(reading, 'replace') && has(reading, 'wide', 'scale')
  return touchesHardSubject(reading) || has(reading, 'algorithm') || replacesMuch
}

export function requestOf(reading: Reading): Request {
  const touchUp = isTouchUp(reading)
  const isHeavy = has(reading, 'fault', 'elusive', 'decay') || (has(reading, ...heavyActs) && !touchUp)
  const isLight =
    !isHeavy && !onlySoundsSmall(reading) && (has(reading, ...lightActs) || (touchUp && has(reading, 'build', 'fix')))
  const asks = reading.own.includes('?') || has(reading, 'fact', 'why', 'howTo', 'yesNo') || eitherOr.test(reading.own)
  return {
    ...reading,
    isHeavy,
    isLight,
    isDeep: touchesHardSubject(reading),
    isForeign: isForeign(reading),
    isQuestion: asks && !/\b(?:can|could|would|will) (?:you|u|we)\b/.test(reading.own),
  }
}
