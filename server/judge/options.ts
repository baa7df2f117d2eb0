import type { JudgeOptions } from './types.ts'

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
