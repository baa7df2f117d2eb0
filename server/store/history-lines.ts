import * as v from 'valibot'
import { type Child, childSchema, type Row, rowSchema, type SideRequest, sideRequestSchema } from '../contract/row.ts'
import { type JudgeMemory, memorySchema } from '../judge/memory.ts'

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

const HEAD = /^\{"v":1,"turn":(\d+),"/

/** Checks a value and passes it on whole, with the fields of a later release. */
const fitting = <T>(schema: v.GenericSchema<unknown, T>) => v.optional(v.custom<T>((value) => v.is(schema, value)))

const recordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    session: v.string(),
    row: fitting(rowSchema),
    memory: v.fallback(v.optional(memorySchema), undefined),
    child: fitting(childSchema),
    side: fitting(sideRequestSchema),
  }),
)

/** The line end comes first, so that a record never joins a torn one. */
export const toLine = (session: string, { turn, ...rest }: Entry): string =>
  `\n${JSON.stringify({ v: 1, turn, ...rest, session })}\n`

/** A read can overtake an append, so an unfinished last line is no damage until another follows it. */
export function withoutUnfinished(text: string): string {
  const end = text.lastIndexOf('\n') + 1
  return end === text.length || v.is(recordSchema, text.slice(end)) ? text : text.slice(0, end)
}

/** The turns before `before`, newest first, each with its lines still unparsed. */
function turnsIn(text: string, before: number) {
  const byTurn = Map.groupBy(text.split(/\r?\n/).filter(Boolean), (line) => Number(HEAD.exec(line)?.[1]))
  const turns = [...byTurn].filter(([turn]) => turn < before).toSorted(([a], [b]) => b - a)
  return { turns: turns.map(([, lines]) => lines), strayLines: byTurn.get(NaN)?.length ?? 0 }
}

const recordsIn = (lines: string[]) =>
  lines.map((line) => v.safeParse(recordSchema, line)).flatMap((result) => (result.success ? [result.output] : []))

const lastOfEach = <T>(items: (T | undefined)[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.flatMap((item) => (item ? [[keyOf(item), item]] : []))).values(),
]

/** The last `limit` turns before `before`. */
export function readPage(text: string, limit: number, before = Infinity): Page {
  const { turns, strayLines } = turnsIn(text, before)
  const page: Page = { session: null, rows: [], more: false, skipped: strayLines }
  for (const lines of turns) {
    const records = recordsIn(lines)
    page.skipped += lines.length - records.length
    const latest = records.findLast(({ row }) => row)
    if (!latest?.row) continue
    if (page.rows.length === limit) return { ...page, more: true }
    const children = lastOfEach(
      records.map(({ child }) => child),
      (child) => child.session,
    )
    const sides = [...(latest.row.sideRequests ?? []), ...records.map(({ side }) => side)]
    const sideRequests = lastOfEach(sides, (side) => JSON.stringify(side))
    page.rows.unshift({ ...latest.row, ...(children[0] && { children }), ...(sideRequests[0] && { sideRequests }) })
    page.session = latest.session
  }
  return page
}

/** The judge's memory as the last turn up to `turn` left it. */
export function memoryIn(text: string, turn: number): JudgeMemory | undefined {
  const memoryOf = (lines: string[]) => recordsIn(lines).findLast(({ memory }) => memory)?.memory
  return memoryOf(turnsIn(text, turn + 1).turns.find(memoryOf) ?? [])
}
