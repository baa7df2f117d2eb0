import type { Trigger, Verdict } from '../contract/verdict.ts'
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

const triggers: Record<string, Trigger> = {
  'no-text': 'no-task',
  'small-talk': 'short',
  'go-ahead': 'intent_inherit',
  'offered-work': 'intent_inherit',
  answer: 'intent_inherit',
  'short-message': 'intent_inherit',
  resent: 'regenerate',
  correction: 'correction',
  'repeated-failure': 'hard-retry',
  'wish-utmost': 'intent_force',
  'max-keyword': 'intent_force',
  'wish-careful': 'intent_force',
  'wish-easy': 'intent_exclude',
  'wish-brief': 'intent_exclude',
  remote: 'remote',
}

type Reasoned = Pick<Verdict, 'reasons'>

export const triggerOf = ({ reasons }: Reasoned): Trigger => triggers[reasons.at(-1)?.id ?? ''] ?? 'content'
export const isSmallTalk = ({ reasons }: Reasoned): boolean => reasons.at(-1)?.id === 'small-talk'
export const isStatedWish = ({ reasons }: Reasoned): boolean => reasons.some(({ id }) => id.startsWith('wish-'))
export const hasUserKeyword = ({ reasons }: Reasoned): boolean => reasons.some(({ id }) => id.endsWith('-keyword'))
