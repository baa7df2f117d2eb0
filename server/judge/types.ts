export type Tier = 'low' | 'high' | 'max'

export interface Reason {
  /** Worded in `locale/` as `reason.<id>`. */
  id: string
  /** Points. A verdict's weights add up to its score. */
  weight: number
  /** The words that counted, as they stand in the message. */
  words: string[]
}

export type Trigger =
  | 'content'
  | 'short'
  | 'regenerate'
  | 'correction'
  | 'hard-retry'
  | 'intent_force'
  | 'intent_exclude'
  | 'intent_inherit'
  | 'no-task'
  | 'remote'

export interface Verdict {
  tier: Tier
  score: number
  reasons: Reason[]
  /** The rule that settled the tier; `short` is small talk. */
  triggeredBy: Trigger
}

export interface Message {
  text: string
  /** The end of what the agent said just before. */
  replyTail?: string
}

export interface JudgeOptions {
  scoreHigh: number
  scoreMax: number
  lengthTiers: number[]
  judgeMaxChars: number
  hardKeywords: string[]
  broadKeywords: string[]
  maxKeywords: string[]
  offKeywords: string[]
  continuationKeywords: string[]
  politenessPrefixes: string[]
  longThreshold: number | null
  shortThreshold: number | null
  defaultEffort: Tier | null
}
