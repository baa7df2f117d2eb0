import type { Rule } from './rules.ts'
import type { Tier } from './tiers.ts'

interface JudgeOptions {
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

type NestedJudgeKey = 'scoreHigh' | 'scoreMax' | 'lengthTiers' | 'judgeMaxChars' | 'hardKeywords' | 'broadKeywords'

export interface SubagentTool {
  /** The host's way of starting a child: `spawn` or `fork`. */
  provider: string
  toolName: string
  reasoningEffort: { allowed: string[]; default: string }
  maxDepth: number | 'provider-managed'
  agentOptions?: Record<string, unknown>
  persona?: string
  toolFilter?: { allow?: string[]; deny?: string[] }
}

export interface Settings extends Omit<JudgeOptions, NestedJudgeKey> {
  enabled: boolean
  mode: 'auto' | 'manual'
  /** Empty is all. */
  providers: string[]
  global: boolean
  respectExplicit: boolean
  efforts: Record<Tier, string[]>
  floor: Tier
  ceiling: Tier
  allowOff: boolean
  judge: Pick<JudgeOptions, NestedJudgeKey>
  /** Empty is off. */
  judgeUrl: string
  judgeTimeoutMs: number
  secondOpinion: 'off' | 'unsure' | 'always'
  rules: Rule[]
  escalateOnGrowth: boolean
  escalateOnError: boolean
  escalateAfter: number
  escalateTo: 'next' | 'max'
  switching: 'eager' | 'balanced' | 'thrifty'
  freeSwitchTokens: number
  costAware: boolean
  /** `max` is no cap. */
  peakCap: Tier
  periodOverride: 'peak' | 'offpeak' | null
  subagents: 'auto' | 'off'
  subagentTools: SubagentTool[]
  notify: boolean
  log: boolean
  language: 'auto' | 'zh' | 'en'
}

export interface Problem {
  /** Dotted, such as `judge.scoreHigh`. */
  key: string
  origin: 'config' | 'saved' | 'request'
  /** `order`: the value must stay on its side of the key named in `expected`. */
  code: 'unknown-key' | 'boolean' | 'number' | 'choice' | 'words' | 'lengths' | 'url' | 'tools' | 'group' | 'order'
  /** The range (`1–100`), the choices (`low, high, max`) or the other key, where the code has one. */
  expected: string
  received: string
  /** All of the above as an English sentence, for stderr and programs. */
  message: string
}

export const defaults: Settings = {
  enabled: true,
  mode: 'auto',
  providers: [],
  global: true,
  respectExplicit: false,
  efforts: {
    low: ['low', 'minimal', 'medium', 'high', 'xhigh', 'max', 'off'],
    high: ['high', 'medium', 'xhigh', 'max', 'low', 'minimal', 'off'],
    max: ['max', 'xhigh', 'high', 'medium', 'low', 'minimal', 'off'],
  },
  floor: 'low',
  ceiling: 'max',
  allowOff: false,
  judge: {
    scoreHigh: 3,
    scoreMax: 6,
    lengthTiers: [160, 500, 1200],
    judgeMaxChars: 4000,
    hardKeywords: [],
    broadKeywords: [],
  },
  maxKeywords: [],
  offKeywords: [],
  continuationKeywords: [],
  politenessPrefixes: [],
  longThreshold: null,
  shortThreshold: null,
  defaultEffort: null,
  judgeUrl: '',
  judgeTimeoutMs: 5000,
  secondOpinion: 'off',
  rules: [],
  escalateOnGrowth: true,
  escalateOnError: true,
  escalateAfter: 3,
  escalateTo: 'next',
  switching: 'balanced',
  freeSwitchTokens: 24_000,
  costAware: false,
  peakCap: 'high',
  periodOverride: null,
  subagents: 'auto',
  subagentTools: [],
  notify: false,
  log: false,
  language: 'auto',
}
