import type { Tier } from '../contract/tiers.ts'
import type { Trigger, Verdict } from '../contract/verdict.ts'
import type { JudgeOptions } from './options.ts'
import ids from './reasons.json' with { type: 'json' }

export const tierAt = (score: number, { scoreHigh, scoreMax }: JudgeOptions): Tier =>
  score >= scoreMax ? 'max' : score >= scoreHigh ? 'high' : 'low'

/** The fit keeps each weight on its reason's side of zero, so that no reason says the opposite of its points. */
export const directionOf = (reason: string): number => (ids.forLessThought.includes(reason) ? -1 : 1)

type Reasoned = Pick<Verdict, 'reasons'>

/** The rule that settled a verdict is its last reason. */
const lastId = ({ reasons }: Reasoned): string => reasons.at(-1)?.id ?? ''

const triggers = Object.entries(ids.triggers) as [Trigger, string[]][]

export const triggerOf = (verdict: Reasoned): Trigger =>
  triggers.find(([, settling]) => settling.includes(lastId(verdict)))?.[0] ?? 'content'
export const isSmallTalk = (verdict: Reasoned): boolean => ['small-talk', 'off-keyword'].includes(lastId(verdict))
export const isStatedWish = ({ reasons }: Reasoned): boolean => reasons.some(({ id }) => id.startsWith('wish-'))
export const hasUserKeyword = ({ reasons }: Reasoned): boolean => reasons.some(({ id }) => id.endsWith('-keyword'))
