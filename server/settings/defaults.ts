import { defaultOptions } from '../judge/options.ts'
import type { JudgeOptions } from '../judge/types.ts'
import type { Settings } from '../contract/settings.ts'

const { scoreHigh, scoreMax, lengthTiers, judgeMaxChars, hardKeywords, broadKeywords, ...topLevel } = defaultOptions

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
  judge: { scoreHigh, scoreMax, lengthTiers, judgeMaxChars, hardKeywords, broadKeywords },
  ...topLevel,
  judgeUrl: '',
  judgeTimeoutMs: 1000,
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

export const judgeOptions = (settings: Settings): JudgeOptions => ({ ...settings, ...settings.judge })
