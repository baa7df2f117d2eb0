import { MAPPING_KINDS } from '../contract/changes.ts'
import { isOff, routeKey, sameRoute } from '../contract/efforts.ts'
import type { Row, Stretch, Tokens, Usage } from '../contract/row.ts'
import { holdOf } from '../contract/stretches.ts'
import { judgeOptions } from '../judge/options.ts'
import { noteReply } from '../judge/reply.ts'
import { tierOf } from './efforts.ts'
import type { DecisionContext, EventOf, TokenCounts } from './events.ts'
import { countTurn, enter, type Ledger, ledgerOf, rereadTokens } from './ledger.ts'
import { type InTurn, type Turn, turnWithoutText, withTurn } from './state.ts'

// Books each request, with its wait and its tokens, in the turn's stretches.

const uncached = (counts: TokenCounts) => counts.inputTokens + (counts.cacheWriteTokens ?? 0)
export const promptTokens = (counts: TokenCounts): number => uncached(counts) + (counts.cacheReadTokens ?? 0)

/** Null where the provider reported nothing: some adapters then fill in zeros, and no real prompt is empty. */
export function tokensOf(counts: TokenCounts | undefined, reportsNoCache = false): Tokens | null {
  if (!counts || promptTokens(counts) === 0) return null
  return {
    requests: 1,
    inputTokens: uncached(counts),
    // The pi-ai adapter leaves out a count of 0, so a missing one is unknown only on a route that never reports a hit.
    cacheReadTokens: counts.cacheReadTokens ?? (reportsNoCache ? null : 0),
    outputTokens: counts.outputTokens,
    reasoningTokens: counts.reasoningTokens ?? null,
    rereadTokens: 0,
  }
}

const sumKnown = (a: number | null, b: number | null) => (a === null && b === null ? null : (a ?? 0) + (b ?? 0))

function addTokens(a: Tokens | null, b: Tokens | null): Tokens | null {
  if (!a || !b) return a ?? b
  return {
    requests: a.requests + b.requests,
    inputTokens: a.inputTokens + b.inputTokens,
    cacheReadTokens: sumKnown(a.cacheReadTokens, b.cacheReadTokens),
    outputTokens: a.outputTokens + b.outputTokens,
    reasoningTokens: sumKnown(a.reasoningTokens, b.reasoningTokens),
    rereadTokens: sumKnown(a.rereadTokens, b.rereadTokens),
  }
}

/** The stretches with the newest request joined to the one before it, if it belongs there. */
function joined(stretches: Stretch[]): Stretch[] {
  const [before, last] = stretches.slice(-2)
  if (!before || !last || !sameRoute(before, last) || before.effort !== last.effort) return stretches
  const sums = { attempts: before.attempts + 1, ms: before.ms + last.ms, tokens: addTokens(before.tokens, last.tokens) }
  return [...stretches.slice(0, -2), { ...before, lastStep: last.lastStep, ...sums }]
}

/** Ends the wait for the newest request. After a failed attempt that wait lasts until the retry leaves. */
function settled({ request, stretches }: Turn, now: number, found: Partial<Stretch> = {}): Stretch[] {
  const last = stretches.at(-1)
  if (!last || !request || request.at === null) return stretches
  return [...stretches.slice(0, -1), { ...last, ms: Math.max(0, now - request.at), ...found }]
}

function usageOf(stretches: Stretch[]): Usage | undefined {
  const tokens = stretches.map((stretch) => stretch.tokens).reduce(addTokens, null)
  if (!tokens) return undefined
  const reported = stretches.filter((stretch) => stretch.tokens)
  const outputByEffort = Array.from(
    Map.groupBy(reported, ({ effort }) => effort),
    ([effort, parts]) => ({ effort, tokens: parts.reduce((sum, part) => sum + part.tokens!.outputTokens, 0) }),
  )
  return { ...tokens, outputByEffort, ms: stretches.reduce((sum, { ms }) => sum + ms, 0) }
}

/** The turn's row with all its requests; undefined before the first. With `endedAt`, an open wait counts up to then. */
export function bookedRow(turn: Turn, outcome: Row['outcome'], endedAt?: number): Row | undefined {
  const stretches = joined(endedAt === undefined ? turn.stretches : settled(turn, endedAt))
  const usage = usageOf(stretches)
  return turn.request ? { ...turn.request.row, outcome, stretches, ...(usage && { usage }) } : undefined
}

/** The first step that the request before did not have. How a tier maps onto a model follows from the others. */
function causeOf(row: Row, before: Row | undefined): Stretch['cause'] {
  const name = (change: Row['changes'][number]) =>
    [change.kind, 'to' in change && change.to, 'asked' in change && change.asked].join()
  const known = new Set((before ?? row).changes.map(name))
  const news = row.changes.filter((change) => !known.has(name(change)))
  return news.find(({ kind }) => ![...MAPPING_KINDS, 'unknown-marker'].includes(kind)) ?? null
}

export function bookRequest(
  state: InTurn,
  { step, row, thinking, workspace }: EventOf<'requested'>,
  now: number,
): InTurn {
  const { provider, model, effort, period, level, source, ownEffort } = row
  const cause = causeOf(row, state.turn.request?.row)
  const sent = { provider, model, effort }
  const newest = {
    ...sent,
    period,
    level,
    source,
    ownEffort,
    cause,
    step,
    lastStep: step,
    attempts: 1,
    ms: 0,
    tokens: null,
  }
  const turn = {
    ...state.turn,
    request: { at: now, thinking, row },
    stretches: [...joined(settled(state.turn, now)), newest],
  }
  // Drop now waits for a turn that can go down.
  const isDropSpent = (source === 'auto' && level === 'low') || row.changes.some(({ kind }) => kind === 'dropped')
  return {
    ...state,
    sent,
    chosen: null,
    workspace,
    drop: state.drop && !isDropSpent,
    turn: source === 'off' ? turnWithoutText(turn) : turn,
  }
}

/** A request that the provider refused wrote nothing, so a turn without a reply may still change its thinking. */
export function bookRefusal(state: InTurn): InTurn {
  const { request, isAnswered } = state.turn
  return request && !isAnswered ? withTurn(state, { request: { ...request, thinking: null } }) : state
}

/** A switch in the host's menu would have happened without us. */
const isUsersSwitch = ({ pick }: InTurn, { source }: Row) => source === 'menu' || (source === 'off' && pick === 'own')

function withReading(state: InTurn, row: Row, counts: TokenCounts | undefined, now: number): [Ledger, Tokens | null] {
  const before = ledgerOf(state, row)
  if (!counts || promptTokens(counts) === 0) return [before, null]
  const reading = { effort: row.effort, prompt: promptTokens(counts), cacheRead: counts.cacheReadTokens ?? 0, at: now }
  const ledger = enter(before, reading)
  const tokens = tokensOf(counts, ledger.reportsNoCache)!
  const reread = isUsersSwitch(state, row) ? 0 : rereadTokens(before, { ...reading, cacheRead: tokens.cacheReadTokens })
  return [ledger, { ...tokens, rereadTokens: reread }]
}

export function bookAnswer(state: InTurn, event: EventOf<'answered'>, { settings, now }: DecisionContext): InTurn {
  const { turn } = state
  const { text, effort, counts, isPartial } = event
  if (!turn.request) return state
  const row = { ...turn.request.row, effort }
  const [ledger, tokens] = withReading(state, row, counts, now)
  const stretches = settled(turn, now, { effort, tokens })
  const readsReply = text.trim() !== '' && row.source !== 'off' && !turn.isCleared && !isPartial
  const tier = effort !== null && isOff(effort) ? 'low' : (row.level ?? tierOf(effort ?? 'high', []))
  return {
    ...withTurn(state, {
      request: { ...turn.request, at: null, row },
      stretches,
      isAnswered: turn.isAnswered || !isPartial,
    }),
    sent: { provider: row.provider, model: row.model, effort },
    lastReply: isPartial ? state.lastReply : { effort, tier },
    ledgers: { ...state.ledgers, [routeKey(row)]: countTurn(ledger, row.turn, holdOf(row)) },
    memory: readsReply ? noteReply(state.memory, text, judgeOptions(settings)) : state.memory,
  }
}
