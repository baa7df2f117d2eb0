import { sameRoute, tierOfEffort } from '../../contract/efforts.ts'
import { OUTPUT_RATIO } from '../../contract/tiers.ts'
import { offBecause } from '../../policy/authority.ts'
import { isModel, type Model } from '../../policy/efforts.ts'
import { currentEffort, ledgerOf } from '../../policy/ledger.ts'
import type { Services } from '../services.ts'
import type { Chunk, ModelRequest } from '../types.ts'
import { booked } from './side-requests.ts'

/** The host's limit may be as low as 8,192 tokens, reasoning included, and a summary that is cut off fails. */
const LEAST_TOKENS = { low: 0, high: 16_384, max: 32_768 }

export function roomFor(effort: string, given: number, model: Model): number {
  const tier = effort === model.defaultEffort ? null : tierOfEffort(effort)
  if (!tier) return given
  const wanted = Math.max(LEAST_TOKENS[tier], Math.round(given * OUTPUT_RATIO[tier]))
  return Math.max(given, Math.min(wanted, model.maxTokens ?? LEAST_TOKENS.max))
}

/** Gives the effort that the request then has. */
async function moveToWarmEffort({ sessions, models }: Services, request: ModelRequest, session: string) {
  const state = sessions.state(session)
  const { settings, now } = sessions.context()
  const model = await models.lookUp(request, request.signal)
  if (!isModel(model)) return request.reasoningEffort ?? null
  // Another model has no cache of this conversation at any effort.
  const warm = sameRoute(state.sent, request) ? currentEffort(ledgerOf(state, request), now) : null
  if (!warm || !model.efforts.includes(warm) || offBecause(settings, request.provider))
    return request.reasoningEffort ?? model.defaultEffort
  request.reasoningEffort = warm
  if (request.maxTokens) request.maxTokens = roomFor(warm, request.maxTokens, model)
  return warm
}

/** A compaction reads the whole conversation, so it goes out at the effort whose cache holds it. */
export async function* warmCompaction(services: Services, request: ModelRequest, next: () => AsyncIterable<Chunk>) {
  const { provider, model, sessionId } = request
  if (!sessionId) return yield* next()
  const effort = await moveToWarmEffort(services, request, sessionId).catch((error) =>
    services.faults.report('host', error, sessionId),
  )
  yield* booked(services, sessionId, { purpose: 'compaction', provider, model, effort: effort ?? null }, next())
}
