import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { type Tier, tierSchema } from '../../server/contract/tiers.ts'
import { judgeConversation } from '../../server/judge/index.ts'
import { crossValidated } from '../judge/cross-validation.ts'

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

const rowsOf = (path: string): Row[] =>
  readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [parseRow(line.trim(), `${path}:${index + 1}`)] : []))

/**
 * Reads JSON lines, one for each turn, into judged conversations. With `crossValidate` the judge is refitted without
 * each author, which is the fair way for turns that its weights were fitted on.
 */
export function loadWorkedTurns(paths: string[], crossValidate = false): WorkedTurn[][] {
  const rows = paths.flatMap(rowsOf)
  if (!rows.some(({ steps }) => steps > 0)) throw new Error('no row says in `steps` how many requests its turn took')
  const grouped = Map.groupBy(rows, ({ repo, conversation }) => `${repo}/${conversation}`)
  const conversations = Array.from(grouped, ([id, turns]) => ({
    id,
    group: turns[0]!.repo,
    turns: turns.toSorted((a, b) => a.turn - b.turn),
  }))
  const refitted = crossValidate ? crossValidated(conversations) : undefined
  return conversations.map((conversation) => {
    const verdicts = refitted?.get(conversation) ?? judgeConversation(conversation.turns)
    return conversation.turns.map((turn, index) => ({ ...turn, judged: verdicts[index]!.tier }))
  })
}
