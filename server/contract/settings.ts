import type * as v from 'valibot'
import type { Origin, settingsSchema } from './settings-schema.ts'

// Only types come from the schema, so that the page can import the defaults without it.

export type Settings = v.InferOutput<ReturnType<typeof settingsSchema>>
export type SubagentTool = Settings['subagentTools'][number]

export interface Problem {
  /** Dotted, such as `judge.scoreHigh`. */
  key: string
  origin: Origin
  /** The cause. `locale/store` has a sentence for each. */
  code: string
  /** The range (`1–100`) or the choices (`low, high, max`), where the code has them. */
  expected: string
  /** In `rules` and `subagentTools`: the row, from 1, and the key in it. */
  position?: number
  field?: string
  received: string
  /** All of the above in English, for stderr and programs. */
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
  freeSwitchTokens: 36_000,
  costAware: false,
  peakCap: 'high',
  periodOverride: null,
  subagents: 'auto',
  subagentTools: [],
  notify: false,
  log: false,
  language: 'auto',
}
