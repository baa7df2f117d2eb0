import * as v from 'valibot'
import { type Child, childSchema, type Row, rowSchema, type SideRequest } from '../contract/row.ts'
import type { JudgeMemory } from '../judge/memory.ts'

// One record a line. A later row replaces an earlier one of its turn, and a later child an earlier one of its id.

export type Entry = { turn: number } & ({ row: Row; memory?: JudgeMemory } | { child: Child } | { side: SideRequest })

export interface Page {
  /** Null if no record could be read. */
  session: string | null
  /** Oldest first. */
  rows: Row[]
  more: boolean
  /** Lines that are torn, or that a later version wrote. */
  skipped: number
}

const HEAD = /^\{"v":1,"turn":(\d+),"(row|child)"/

const recordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ session: v.string(), row: v.optional(rowSchema), child: v.optional(childSchema) }),
)

/** The line end comes first, so that a record never joins a torn one. */
export const toLine = (session: string, { turn, ...rest }: Entry): string =>
  `\n${JSON.stringify({ v: 1, turn, ...rest, session })}\n`

/** A read can overtake an append, so an unfinished last line is no damage until another follows it. */
export function withoutUnfinished(text: string): string {
  const end = text.lastIndexOf('\n') + 1
  return end === text.length || v.is(recordSchema, text.slice(end)) ? text : text.slice(0, end)
}

/** The last `limit` turns before `before`. Only their lines are parsed. */
export function readPage(text: string, limit: number, before = Infinity): Page {
  const page: Page = { session: null, rows: [], more: false, skipped: 0 }
  const lines = text.split(/\r?\n/).filter(Boolean)
  const byTurn = Map.groupBy(lines, (line) => Number(HEAD.exec(line)?.[1]))
  page.skipped = byTurn.get(NaN)?.length ?? 0

  for (const turn of [...byTurn.keys()].filter((number) => number < before).toSorted((a, b) => b - a)) {
    const results = byTurn.get(turn)!.map((line) => v.safeParse(recordSchema, line))
    const records = results.flatMap((result) => (result.success ? [result.output] : []))
    page.skipped += results.length - records.length
    const latest = records.findLast(({ row }) => row)
    if (!latest?.row) continue
    if (page.rows.length === limit) return { ...page, more: true }
    const children = [...new Map(records.flatMap(({ child }) => (child ? [[child.session, child]] : []))).values()]
    page.rows.unshift({ ...latest.row, ...(children.length > 0 && { children }) })
    page.session = latest.session
  }
  return page
}
