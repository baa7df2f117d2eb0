import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import type { Message } from '../../server/judge/index.ts'
import { type JudgeOptions, optionsSchema } from '../../server/judge/options.ts'

const CORPUS = join(import.meta.dirname, '../../test/corpus')

export interface LabelledTurn extends Message {
  /** Any of these is right. A turn without labels only sets the scene. */
  labels: Tier[]
  lang?: string
  /** Its place in the conversation, where the file numbers its turns. */
  turn?: number
}

export interface Conversation {
  id: string
  /** The repository or the kind of case, where the file names one. */
  group?: string
  turns: LabelledTurn[]
  options?: JudgeOptions
  file?: string
}

const labels = v.pipe(v.array(v.picklist(tiers)), v.nonEmpty())
const message = { text: v.string(), replyTail: v.nullish(v.string(), '') }
const turnRow = v.object({
  ...message,
  labels,
  conversation: v.optional(v.union([v.string(), v.number()])),
  turn: v.optional(v.number()),
  repo: v.optional(v.string()),
  lang: v.optional(v.string()),
})
const caseRow = v.object({
  kind: v.optional(v.string()),
  accept: labels,
  options: v.optional(optionsSchema),
  turns: v.pipe(v.array(v.object(message)), v.nonEmpty()),
})

function parseRow(line: string, place: string): Conversation {
  const json = JSON.parse(line)
  const parsed = v.safeParse(json?.turns ? caseRow : turnRow, json)
  if (!parsed.success) throw new Error(`${v.getDotPath(parsed.issues[0]) ?? 'row'}: ${parsed.issues[0].message}`)
  const row = parsed.output
  if ('turns' in row) {
    const turns = row.turns.map((turn, index) => ({
      ...turn,
      labels: index === row.turns.length - 1 ? row.accept : [],
    }))
    return { id: place, group: row.kind, turns, options: row.options }
  }
  const { conversation = place, repo, ...turn } = row
  return { id: String(conversation), group: repo, turns: [turn] }
}

/** Reads JSON lines: turns in order, `{conversation, text, replyTail, labels}`, or cases, `{kind, accept, turns}`. */
export function loadFile(path: string): Conversation[] {
  const conversations = new Map<string, Conversation>()
  for (const [index, line] of readFileSync(path, 'utf8').split('\n').entries()) {
    if (!line.trim()) continue
    const place = `${path}:${index + 1}`
    try {
      const row = parseRow(line.trim(), place)
      const key = `${row.group}/${row.id}`
      if (conversations.has(key)) conversations.get(key)!.turns.push(...row.turns)
      else conversations.set(key, { ...row, file: basename(path) })
    } catch (cause) {
      throw new Error(`${place}: ${(cause as Error).message}`, { cause })
    }
  }
  if (conversations.size === 0) throw new Error(`${path}: the file has no rows`)
  for (const { turns } of conversations.values()) turns.sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0))
  return [...conversations.values()]
}

/** The project's corpus, as whole conversations, in a fixed order. */
export const loadCorpus = (): Conversation[] =>
  readdirSync(CORPUS)
    .filter((name) => name.endsWith('.jsonl'))
    .toSorted()
    .flatMap((name) => loadFile(join(CORPUS, name)))

/** Every fifth conversation of each file is held out: the model is never fitted on it. */
export const isHeldOut = ({ id }: Conversation): boolean => /[05]$/.test(id)

/** The cases of faults that must stay fixed. */
export const loadKinds = (): Conversation[] => loadFile(join(CORPUS, '../server/judge/kinds.jsonl'))

/** The part of `repo` before the slash. */
export const authorOf = ({ group = '' }: Conversation): string => group.split('/')[0]!
