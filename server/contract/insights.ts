import type { Route } from './efforts.ts'
import type { Row } from './row.ts'
import type { Rule } from './rules.ts'
import type { Tier } from './tiers.ts'

// The bodies and replies of the routes that look back over many sessions.

export const MAX_DAYS = 90

/** The turn that Think harder sent. */
export const isFollowUp = ({ reasons, changes }: Row): boolean =>
  reasons.some(({ id }) => id === 'redo') || changes.some(({ kind }) => kind === 'redo')

const noCounts = {
  turns: 0,
  subagentTurns: 0,
  /** Turns that reached max when the user's own effort was lower. */
  liftedToMax: 0,
  /** Turns that `outputTokens` leaves out, and turns that the cost leaves out in whole or in part. */
  unreportedTurns: 0,
  unpricedTurns: 0,
  /** Turns that were corrected: by the work, Think harder, a one-off pick or a marker, and Hurry. */
  raisedByWork: 0,
  thoughtHarder: 0,
  pickedHigher: 0,
  pickedLower: 0,
  hurried: 0,
}

const noAmounts = {
  /** Measured. */
  outputTokens: null,
  waitMs: null,
  costUSD: null,
  costCNY: null,
  /** Estimated: what was saved against always the user's own effort. Negative when more was spent. */
  estimatedSavedTokens: null,
  estimatedSavedUSD: null,
  estimatedSavedCNY: null,
  /** Estimated: the same against always max. */
  estimatedSavedOnMaxTokens: null,
  estimatedSavedOnMaxUSD: null,
  estimatedSavedOnMaxCNY: null,
}

/** An amount is the sum of what is known, and null where nothing is. */
export type Figures = typeof noCounts & Record<keyof typeof noAmounts, number | null>

const noFigures: Figures = { ...noCounts, ...noAmounts }
const figureNames = Object.keys(noFigures) as (keyof Figures)[]

/** Null and NaN are unknown, and add nothing. */
export function sumFigures(parts: Partial<Figures>[]): Figures {
  const sum = { ...noFigures }
  for (const name of figureNames) {
    let total = sum[name]
    for (const { [name]: value = null } of parts)
      if (value !== null && !Number.isNaN(value)) total = (total ?? 0) + value
    if (total !== null) sum[name] = total
  }
  return sum
}

export interface Group extends Route {
  /** `2026-12-31` */
  day: string
  /** The workspace's folder name. Empty for a session without one, and null for rows that version 2 stored. */
  project: string | null
  effort: string | null
  /** What would have gone out without the plugin; null where that varied or is unknown. */
  ownEffort: string | null
}

export type Total = Group & Figures

/** GET `overview?days=<1 to 90, default 7>&timeZone=<IANA name>` */
export interface Overview {
  timeZone: string
  /** Oldest first, ending today. */
  days: string[]
  totals: Total[]
}

/** The settings that hold the user's keywords, each with the reason that it gives a verdict. */
export const keywordReasons = {
  maxKeywords: 'max-keyword',
  'judge.hardKeywords': 'hard-keyword',
  'judge.broadKeywords': 'broad-keyword',
  offKeywords: 'off-keyword',
  continuationKeywords: 'continuation-keyword',
} as const

export type KeywordSetting = keyof typeof keywordReasons

/** GET `rules/fired`: on how many stored turns each rule, by its `ruleKey`, and each keyword setting counted. */
export interface Fired {
  fired: Record<string, number>
}

/** What a rule needs to know of a turn. */
export type Sample = Pick<Row, 'task' | 'project' | 'provider' | 'model' | 'period' | 'tier' | 'reasons' | 'changes'>

/** POST `rules/try` with `{rule, turn?: Sample}`. Nothing is saved. */
export interface RuleTrial {
  /** How many recent turns were tried. */
  tried: number
  /** Those that the rule would have sent at another tier, newest first. */
  changed: { ts: number; task: string; from: Tier; to: Tier }[]
  /** What would keep the rule from giving `turn` the tier that it names. */
  obstacle: Obstacle | null
}

/** `message` is what the message itself brought: a stated wish, a keyword for max, an image, plan mode. */
export type Obstacle =
  | { kind: 'no-match' }
  | { kind: 'floor' | 'ceiling' | 'peak' | 'message'; gives: Tier }
  | { kind: 'rule'; gives: Tier; rule: Rule }

/** GET `rules/offer?session=` replies `{offer}`. POST `rules/offer` with its `{turns}` records that it was made. */
export interface Offer {
  rule: Rule
  /** The `ts` of each overridden turn that calls for it. */
  turns: number[]
}
