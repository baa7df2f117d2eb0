import type { Settings } from '../contract/settings.ts'
import type { JudgeOptions } from './types.ts'

export type { JudgeOptions }

export const defaultOptions: JudgeOptions = {
  scoreHigh: 3,
  scoreMax: 6,
  lengthTiers: [160, 500, 1200],
  judgeMaxChars: 4000,
  hardKeywords: [],
  broadKeywords: [],
  maxKeywords: [],
  offKeywords: [],
  continuationKeywords: [],
  politenessPrefixes: [],
  longThreshold: null,
  shortThreshold: null,
  defaultEffort: null,
}

export const judgeOptions = (settings: Settings): JudgeOptions => ({ ...settings, ...settings.judge })
