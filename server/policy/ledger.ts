import * as v from 'valibot'
import { type Route, routeKey } from '../contract/efforts.ts'
import { type Tier, tierSchema } from '../contract/tiers.ts'
import { traitsOf } from './providers.ts'

const DAY_MS = 24 * 3_600_000

/** What each effort's prompt cache holds of one session on one model. */
export const ledgerSchema = v.object({
  /** The effort used last stands last. */
  levels: v.array(v.object({ effort: v.nullable(v.string()), tokens: v.number(), at: v.number() })),
  /** The current run of held turns: by number, the tier that would have done. */
  held: v.record(v.string(), v.object({ from: tierSchema })),
  /** A repeated effort reported no cache hit, so there is no cache to protect. */
  reportsNoCache: v.optional(v.boolean(), false),
  cacheLifeMs: v.optional(v.number(), DAY_MS),
})

export type Ledger = v.InferOutput<typeof ledgerSchema>

/** One answered request. `cacheRead` is null when the provider did not say. */
export interface Reading {
  effort: string | null
  prompt: number
  cacheRead: number | null
  at: number
}

export const emptyLedger: Ledger = { levels: [], held: {}, reportsNoCache: false, cacheLifeMs: DAY_MS }

export const ledgerOf = ({ ledgers }: { ledgers: Record<string, Ledger> }, route: Route): Ledger =>
  ledgers[routeKey(route)] ?? { ...emptyLedger, cacheLifeMs: traitsOf(route, [], null).cacheLifeMs }

const warmLevels = ({ levels, cacheLifeMs }: Ledger, now: number) => levels.filter(({ at }) => now - at < cacheLifeMs)

export const currentEffort = (ledger: Ledger, now: number): string | null =>
  warmLevels(ledger, now).at(-1)?.effort ?? null

/** How much more a request at `effort` must read than one at the current effort. */
export function missTokens(ledger: Ledger, effort: string, now: number): number {
  const levels = ledger.reportsNoCache ? [] : warmLevels(ledger, now)
  return (levels.at(-1)?.tokens ?? 0) - (levels.find((level) => level.effort === effort)?.tokens ?? 0)
}

/** What staying would have found in the cache and this request did not; null when that cannot be told. */
export function rereadTokens(ledger: Ledger, { effort, prompt, cacheRead, at }: Reading): number | null {
  const previous = warmLevels(ledger, at).at(-1)
  if (!previous || previous.effort === effort) return 0
  if (cacheRead === null) return null
  return ledger.reportsNoCache && cacheRead === 0 ? 0 : Math.max(0, Math.min(previous.tokens, prompt) - cacheRead)
}

export function enter(ledger: Ledger, { effort, prompt, cacheRead, at }: Reading): Ledger {
  const levels = warmLevels(ledger, at)
  const repeated = levels.at(-1)?.effort === effort
  // Where the current effort's cache ends early, the prompt was rewritten, and no other cache reaches further.
  const intact = (repeated ? cacheRead : null) ?? prompt
  const others = levels.filter((level) => level.effort !== effort)
  return {
    ...ledger,
    levels: [
      ...others.map((level) => ({ ...level, tokens: Math.min(level.tokens, intact) })),
      { effort, tokens: prompt, at },
    ],
    reportsNoCache: !cacheRead && (repeated || ledger.reportsNoCache),
  }
}

/** A turn counts once, however many steps it takes, and one that is not held ends the run. */
export const countTurn = (ledger: Ledger, turn: number, hold: { from: Tier } | undefined): Ledger => ({
  ...ledger,
  held: hold ? { ...ledger.held, [turn]: { from: hold.from } } : {},
})
