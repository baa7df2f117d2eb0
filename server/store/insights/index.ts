import { setImmediate } from 'node:timers/promises'
import * as v from 'valibot'
import {
  type Fired,
  isFollowUp,
  type Offer,
  type Overview,
  type RuleTrial,
  type Sample,
} from '../../contract/insights.ts'
import type { Row } from '../../contract/row.ts'
import type { Rule } from '../../contract/rules.ts'
import { correctionsIn } from '../../policy/insights/corrections.ts'
import { offerAfter, type Override } from '../../policy/insights/offer.ts'
import { mergeTotals } from '../../policy/insights/totals.ts'
import { changedBy, obstacleTo } from '../../policy/insights/trial.ts'
import { writeInTurn } from '../disk.ts'
import { replaceJson } from '../files.ts'
import type { Store } from '../index.ts'
import { readJson } from '../read-json.ts'
import { allRows, daysIn, openDigests } from './digests.ts'

const DAY_MS = 24 * 3_600_000
const RECENT = { turns: 200, sessions: 100, turnsPerSession: 50 }
const OVERRIDDEN_SESSIONS = 200
const OFFERED_TURNS = 1000
/** Think harder can go from off to low, to high and to max. */
const FOLLOW_UPS = 3

const offersFile = v.object({ turns: v.array(v.number()) })

const overridesIn = (rows: Row[]): Override[] =>
  Array.from(correctionsIn(rows), ([row, { wanted }]) => ({ row, wanted }))

function lastDays(count: number, timeZone: string): string[] {
  const first = Date.parse(daysIn(timeZone)(Date.now() / 1000)) - (count - 1) * DAY_MS
  return Array.from({ length: count }, (_, index) => new Date(first + index * DAY_MS).toISOString().slice(0, 10))
}

export type Insights = ReturnType<typeof openInsights>

export function openInsights({ history, preferences, paths }: Pick<Store, 'history' | 'preferences' | 'paths'>) {
  const digestsSince = openDigests(history)
  // The host may run in another zone than its user, so `/effort stats` follows the page's.
  let userZone = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const offered = () => readJson(paths.offers, offersFile).value?.turns ?? []

  async function recentRows(): Promise<Row[]> {
    const rows: Row[] = []
    for (const { path } of (await history.files()).slice(0, RECENT.sessions))
      if (rows.length < RECENT.turns) rows.push(...(await history.read(path, RECENT.turnsPerSession)).rows)
    return rows.sort((a, b) => b.ts - a.ts).slice(0, RECENT.turns)
  }

  async function allOverrides(): Promise<Override[]> {
    const files = (await digestsSince(0, userZone)).filter(({ digest }) => digest.hasCorrections)
    const overrides: Override[] = []
    for (const { path } of files.slice(0, OVERRIDDEN_SESSIONS))
      overrides.push(...overridesIn(await allRows(history, path)))
    return overrides
  }

  return {
    async overview(count: number, timeZone = userZone): Promise<Overview> {
      userZone = timeZone
      const days = lastDays(count, timeZone)
      const digests = await digestsSince(Date.now() - (count + 1) * DAY_MS, timeZone)
      const byDay = Map.groupBy(
        digests.flatMap(({ digest }) => digest.totals),
        ({ day }) => day,
      )
      const totals: Overview['totals'] = []
      // A day at a time, so that no turn waits for the whole sum.
      for (const day of days) totals.push(...(await setImmediate(mergeTotals(byDay.get(day) ?? []))))
      return { timeZone, days, totals }
    },

    async fired(): Promise<Fired> {
      const fired: Fired['fired'] = {}
      for (const key of (await digestsSince(0, userZone)).flatMap(({ digest }) => digest.fired))
        fired[key] = (fired[key] ?? 0) + 1
      return { fired }
    },

    async tryRule(rule: Rule, turn?: Sample): Promise<RuleTrial> {
      const [rows, settings] = [await recentRows(), preferences.settings()]
      const obstacle = turn ? obstacleTo(rule, turn, settings) : null
      return { tried: rows.length, changed: changedBy(rule, rows, settings), obstacle }
    },

    /** For the session's last turn, if the user overrode it. */
    async offer(session: string): Promise<Offer | null> {
      const { rows } = await history.page(session, FOLLOW_UPS + 1)
      const asked = rows.findLast((row) => !isFollowUp(row))
      const latest = overridesIn(rows).find(({ row }) => row === asked)
      if (!latest || offered().includes(latest.row.ts)) return null
      const evidence = { overrides: await allOverrides(), recent: await recentRows(), offered: offered() }
      return offerAfter(latest, evidence, preferences.settings())
    },

    /** Keeps the turns' times, since even a hash of the rule's word would give that word away. */
    noteOffer: (turns: number[]) =>
      writeInTurn(paths.offers, async () => {
        await replaceJson(paths.offers, { version: 1, turns: [...offered(), ...turns].slice(-OFFERED_TURNS) })
      }),
  }
}
