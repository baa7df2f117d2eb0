import { signals } from './signals.ts'

const ruleIds = [
  'no-text',
  'small-talk',
  'declined',
  'go-ahead',
  'offered-work',
  'answer',
  'resent',
  'correction',
  'repeated-failure',
  'irreversible',
  'wish-utmost',
  'max-keyword',
  'wish-careful',
  'wish-easy',
  'wish-brief',
  'long-message',
  'short-message',
  'default-tier',
] as const

export type RuleId = (typeof ruleIds)[number]

/** Every id that a verdict of this judge can hold. */
export const reasonIds: string[] = ['baseline', 'length', 'wording', ...signals.map(({ id }) => id), ...ruleIds]
