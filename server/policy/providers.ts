import { isOff, type Route } from '../contract/efforts.ts'

export interface Traits {
  /** How long an unused prompt cache lasts. */
  cacheLifeMs: number
  /** Efforts that give the same request. The first of each group stands for it. */
  sameOnWire: string[][]
  /** A request that names no effort has thinking off. */
  isOffUnlessNamed: boolean
}

export function traitsOf({ model }: Route, efforts: string[], defaultEffort: string | null): Traits {
  const isSwitch = /glm-4|qwen|kimi-k2/i.test(model)
  const thinking = efforts.filter((effort) => !isOff(effort))
  return {
    cacheLifeMs: /claude|gpt/i.test(model) ? 5 * 60_000 : 24 * 3_600_000,
    sameOnWire: isSwitch && thinking.length > 1 ? [thinking] : [],
    isOffUnlessNamed: defaultEffort === null && efforts.some(isOff),
  }
}
