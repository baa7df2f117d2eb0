import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { type Tier, tierSchema } from '../../server/contract/tiers.ts'
import { judgeConversation } from '../../server/judge/index.ts'

const text = v.optional(v.string())
const callSchema = v.object({ step: v.number(), tool: v.string(), target: text, failed: v.boolean(), tail: text })

const rowSchema = v.object({
  /** `owner/name`; the owner counts as the author. */
  repo: v.optional(v.string(), ''),
  conversation: v.union([v.string(), v.number()]),
  turn: v.number(),
  text: v.string(),
  replyTail: v.nullish(v.string(), ''),
  /** Any of these is right. */
  labels: v.pipe(v.array(tierSchema), v.nonEmpty()),
  /** The requests that the turn took; 0 where that is not known. */
  steps: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  calls: v.optional(v.array(callSchema), []),
  /** The prompt tokens of each request. */
  context: v.optional(v.array(v.number()), []),
})

type Row = v.InferOutput<typeof rowSchema>

export interface WorkedTurn extends Row {
  judged: Tier
}

function parseRow(line: string, place: string): Row {
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), rowSchema), line)
  if (!success) throw new Error(`${place}: ${v.getDotPath(issues[0]) ?? 'row'}: ${issues[0].message}`)
  return output
}

/** Reads JSON lines, one for each turn, into judged conversations. */
export function loadWorkedTurns(path: string): WorkedTurn[][] {
  const rows = readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [parseRow(line.trim(), `${path}:${index + 1}`)] : []))
  if (!rows.some(({ steps }) => steps > 0)) throw new Error(`${path}: no row says how many steps its turn took`)
  return Array.from(Map.groupBy(rows, ({ repo, conversation }) => `${repo}/${conversation}`).values(), (group) => {
    const turns = group.toSorted((a, b) => a.turn - b.turn)
    return judgeConversation(turns).map(({ tier }, index) => ({ ...turns[index]!, judged: tier }))
  })
}
