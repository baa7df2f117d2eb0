import type { Row, Usage } from '../http/wire.ts'
import { routeKey } from './efforts.ts'
import type { EventOf, TokenCounts, World } from './events.ts'
import { countTurn, emptyLedger, enter, rereadTokens } from './ledger.ts'
import { type InTurn, withTurn } from './turn.ts'

const REPLY_TAIL_LENGTH = 600

export const tailOf = (reply: string): string => reply.trimEnd().slice(-REPLY_TAIL_LENGTH).toWellFormed()

const uncached = (counts: TokenCounts) => counts.inputTokens + (counts.cacheWriteTokens ?? 0)
export const promptTokens = (counts: TokenCounts): number => uncached(counts) + (counts.cacheReadTokens ?? 0)

/** Some adapters leave out a count that is 0, so a sum is unknown only when no request reported it. */
const sumKnown = (a: number | null, b: number | null) => (a === null && b === null ? null : (a ?? 0) + (b ?? 0))

function add(sum: Usage | undefined, one: Usage): Usage {
  if (!sum) return one
  const parts = Map.groupBy([...sum.outputByEffort, ...one.outputByEffort], ({ effort }) => effort)
  return {
    requests: sum.requests + one.requests,
    inputTokens: sum.inputTokens + one.inputTokens,
    cacheReadTokens: sumKnown(sum.cacheReadTokens, one.cacheReadTokens),
    outputTokens: sum.outputTokens + one.outputTokens,
    reasoningTokens: sumKnown(sum.reasoningTokens, one.reasoningTokens),
    outputByEffort: Array.from(parts, ([effort, all]) => ({ effort, tokens: all.reduce((n, p) => n + p.tokens, 0) })),
    rereadTokens: sum.rereadTokens === null || one.rereadTokens === null ? null : sum.rereadTokens + one.rereadTokens,
    ms: sum.ms + one.ms,
  }
}

/** A switch in the host's menu would have happened without us. */
const isUsersSwitch = ({ pick }: InTurn, { source }: Row) => source === 'menu' || (source === 'off' && pick === 'own')

/** Books a reply in the turn's row and in its model's ledger. */
export function bookAnswer(before: InTurn, { text, effort, counts }: EventOf<'answered'>, { now }: World): InTurn {
  const state = { ...before, replyTail: tailOf(text) || before.replyTail }
  const { request } = state.turn
  if (!request) return state
  const row = { ...request.row, effort }
  let ledger = state.ledgers[routeKey(row)] ?? emptyLedger

  // Some adapters fill in zeros when the provider reports no usage, and no real prompt is empty.
  if (counts && promptTokens(counts) > 0) {
    const reading = { effort, prompt: promptTokens(counts), cacheRead: counts.cacheReadTokens ?? null, at: now }
    row.usage = add(row.usage, {
      requests: 1,
      inputTokens: uncached(counts),
      cacheReadTokens: reading.cacheRead,
      outputTokens: counts.outputTokens,
      reasoningTokens: counts.reasoningTokens ?? null,
      outputByEffort: [{ effort, tokens: counts.outputTokens }],
      rereadTokens: isUsersSwitch(state, row) ? 0 : rereadTokens(ledger, reading),
      ms: now - request.at,
    })
    ledger = enter(ledger, reading)
  }
  const hold = row.changes.find((change) => change.kind === 'hold')
  ledger = countTurn(ledger, row.turn, hold && { from: hold.from, to: hold.to, output: row.usage?.outputTokens ?? 0 })
  const sent = { provider: row.provider, model: row.model, effort }
  const ledgers = { ...state.ledgers, [routeKey(row)]: ledger }
  return withTurn({ ...state, sent, ledgers }, { request: { ...request, row } })
}
