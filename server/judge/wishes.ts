import type { Tier } from '../contract/tiers.ts'
import { defaultOptions } from './options.ts'
import { type Hit, isOf } from './phrases.ts'
import { beyond, read, type Reading } from './reading.ts'

/** Its clause says nothing else up to the next "and": "hurry up and commit", but not "fix the hurry-up button". */
function standsAlone(reading: Reading, { clause, end }: Hit): boolean {
  const joiner = reading.find('joiner').find((hit) => hit.start >= end)
  const others = beyond(reading, 'aboutEffort')
  return !others.some((token) => token.clause === clause && token.start < (joiner?.start ?? Infinity))
}

function hurries(reading: Reading): boolean {
  // After other words, "faster" is about the thing that they describe.
  const [described] = beyond(reading, 'aboutEffort')
  const faster = reading.find('faster').filter(({ start }) => start < (described?.start ?? Infinity))
  const asks = [...reading.find('hurry'), ...faster].some((hit) => standsAlone(reading, hit))
  return (asks || reading.has('easy', 'calmer')) && !reading.has('moreThought')
}

/** Whether a message, sent while a turn runs, asks the agent to think less and finish. */
export const asksToHurry = (text: string): boolean => hurries(read(text, defaultOptions))

/** The same, and it asks for nothing else. */
export function onlyAsksToHurry(text: string): boolean {
  const reading = read(text, defaultOptions)
  return hurries(reading) && beyond(reading, 'aboutEffort').length === 0
}

/** The tier that a message asks for from now on. */
export function lastingWish(text: string): Tier | null {
  const reading = read(text, defaultOptions)
  if (reading.isQuestion) return null
  const named = reading.find('useLow', 'useHigh', 'useMax').filter((hit) => standsAlone(reading, hit))
  const lasts = (wish: Hit) =>
    reading.find('lasting').some((hit) => hit.clause === wish.clause || standsAlone(reading, hit))
  const wish = [...named, ...reading.find('utmost', 'careful', 'easy')].find(lasts)
  if (!wish || reading.has('calmer')) return null
  return isOf(wish, 'useLow', 'easy') ? 'low' : isOf(wish, 'useHigh', 'careful') ? 'high' : 'max'
}
