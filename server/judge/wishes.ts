import type { Tier } from '../contract/tiers.ts'
import { defaultOptions } from './options.ts'
import { has, read } from './reading.ts'

export function asksToHurry(text: string): boolean {
  const reading = read(text, defaultOptions)
  return has(reading, 'easy') || /hurry up|stop overthinking|^快点/.test(reading.own)
}

export function lastingWish(text: string): Tier | null {
  const [, named] = /(?:from now on|以后都).{0,12}?(low|high|max|低|最高|高)/.exec(read(text, defaultOptions).own) ?? []
  if (!named) return null
  return /low|低/.test(named) ? 'low' : /max|最/.test(named) ? 'max' : 'high'
}
