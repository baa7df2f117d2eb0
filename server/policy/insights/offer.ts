import type { Offer } from '../../contract/insights.ts'
import type { Row } from '../../contract/row.ts'
import type { Rule } from '../../contract/rules.ts'
import type { Settings } from '../../contract/settings.ts'
import type { Tier } from '../../contract/tiers.ts'
import { matchWords, tellingWords } from '../../judge/keywords.ts'
import { changedBy, holdsFor, obstacleTo } from './trial.ts'

const OVERRIDES_NEEDED = 3

export interface Override {
  row: Row
  wanted: Tier
}

export interface Evidence {
  /** In all sessions, the latest one included. */
  overrides: Override[]
  recent: Row[]
  /** The `ts` of the turns that earlier offers were made for. */
  offered: number[]
}

/** Turns are of one kind when they share a telling word, and every override of them asked for the same tier. */
function offerFor(word: string, { wanted }: Override, overrides: Override[]): Offer | null {
  const alike = overrides.filter(({ row }) => matchWords(row.task, [word]).length > 0)
  if (alike.length < OVERRIDES_NEEDED || alike.some((other) => other.wanted !== wanted)) return null
  const [project, ...otherProjects] = new Set(alike.map(({ row }) => row.project))
  const rule: Rule = { words: [word], ...(project && otherProjects.length === 0 && { project }), tier: wanted }
  return { rule, turns: alike.map(({ row }) => row.ts) }
}

/** The rule that would have spared the user this override and those like it, unless it was offered before. */
export function offerAfter(
  latest: Override,
  { overrides, recent, offered }: Evidence,
  settings: Settings,
): Offer | null {
  const offers = tellingWords(latest.row.task).flatMap((word) => offerFor(word, latest, overrides) ?? [])
  const isKnown = settings.rules.some((rule) => rule.tier === latest.wanted && holdsFor(rule, latest.row))
  if (isKnown || offers.some(({ turns }) => turns.some((ts) => offered.includes(ts)))) return null
  const isWorthIt = ({ rule, turns }: Offer) => {
    const leftAlone = changedBy(rule, recent, settings).filter(({ ts }) => !turns.includes(ts))
    return leftAlone.length <= turns.length && !obstacleTo(rule, latest.row, settings)
  }
  return offers.toSorted((a, b) => b.turns.length - a.turns.length).find(isWorthIt) ?? null
}
