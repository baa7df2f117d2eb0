import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaults } from '../../server/contract/settings.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { opinionPrompt } from '../../server/judge/opinion.ts'
import { emptyWork, followWork, noteCall } from '../../server/judge/work/index.ts'
import { countTokens } from '../host/model/cache.ts'
import type { WorkedTurn } from '../work/turns.ts'

// Real conversations with their text taken out. docs/cost.md credits their authors.

const FILE = join(import.meta.dirname, 'conversations.jsonl')

export interface Turn {
  /** Any of these is right. Model-labelled. */
  labels: Tier[]
  judged: Tier
  /** The size of a request for a second opinion. */
  opinionTokens: number
  /** The step at which it would outgrow `low`, and those at which it was stuck. */
  grewAt: number | null
  stuckAt: number[]
  /** The prompt tokens of each request. */
  prompts: number[]
}

export interface Conversation {
  /** By an author whose conversations the hold was not tuned on. */
  isHeldOut: boolean
  turns: Turn[]
}

/** Asks as if the turn stayed on `high`, because `max` has nowhere to rise to. */
function stuckSteps({ calls }: WorkedTurn): number[] {
  let work = emptyWork
  return calls.flatMap((call) => {
    const noted = noteCall(work, call, 'high', defaults)
    work = noted.work
    return noted.rise ? [call.step] : []
  })
}

function inNumbers(turn: WorkedTurn, before: WorkedTurn | undefined): Turn {
  const previous = before && { text: before.text, tier: before.judged }
  const { system, user } = opinionPrompt({ ...turn, previous }, defaults.judge.judgeMaxChars)
  return {
    labels: turn.labels,
    judged: turn.judged,
    opinionTokens: countTokens(system + user),
    grewAt: followWork('low', turn.calls, { escalateOnError: false })[0]?.step ?? null,
    stuckAt: stuckSteps(turn),
    prompts: turn.context,
  }
}

const isMetered = ({ prompts }: Turn) => prompts.length > 0 && prompts.every((tokens) => tokens > 0)

/** Keeps the turns whose prompt sizes are known, and holds out every third author. */
export function workloadOf(worked: WorkedTurn[][]): Conversation[] {
  const metered = worked
    .map((turns) => ({
      author: turns[0]!.repo.split('/')[0]!.toLowerCase(),
      turns: turns.map((turn, index) => inNumbers(turn, turns[index - 1])).filter(isMetered),
    }))
    .filter(({ turns }) => turns.length > 0)
  if (metered.length === 0) throw new Error('no turn gives the size of its prompts in `context`')
  const authors = [...new Set(metered.map(({ author }) => author))].toSorted()
  return metered.map(({ author, turns }) => ({ isHeldOut: authors.indexOf(author) % 3 === 0, turns }))
}

export const readWorkload = (): Conversation[] =>
  readFileSync(FILE, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export const writeWorkload = (conversations: Conversation[]): void =>
  writeFileSync(FILE, conversations.map((conversation) => `${JSON.stringify(conversation)}\n`).join(''))
