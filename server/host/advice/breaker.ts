import { circuitBreaker, ConsecutiveBreaker, handleType, isBrokenCircuitError } from 'cockatiel'
import { LRUCache } from 'lru-cache'
import type { OpinionFailure } from '../../contract/changes.ts'
import type { OpinionReply } from '../../contract/routes.ts'
import type { Tier } from '../../contract/tiers.ts'
import { Overdue, within } from '../../deadline.ts'
import { describe } from '../../faults.ts'

const FAILURES_BEFORE_PAUSE = 3
const PAUSE_MS = 60_000
const JUDGES_WATCHED = 50

/** One question to one judge. */
export type Attempt = (signal: AbortSignal) => Promise<Tier>

export class NoOpinion extends Error {
  readonly failure: OpinionFailure

  constructor(failure: OpinionFailure, detail: string) {
    super(detail)
    this.failure = failure
  }
}

async function inTime(attempt: Attempt, ms: number, stop?: AbortSignal): Promise<Tier> {
  stop?.throwIfAborted()
  const done = new AbortController()
  try {
    return await within(ms, attempt(done.signal), stop)
  } catch (error) {
    if (stop?.aborted || error instanceof NoOpinion) throw error
    if (error instanceof Overdue) throw new NoOpinion({ cause: 'timeout' }, `no reply in ${ms} ms`)
    throw new NoOpinion({ cause: 'unreachable' }, describe((error as Error).cause ?? error))
  } finally {
    done.abort()
  }
}

async function timed(answer: Promise<Tier>): Promise<OpinionReply> {
  const started = performance.now()
  try {
    return { ok: true, tier: await answer, ms: Math.round(performance.now() - started) }
  } catch (error) {
    if (isBrokenCircuitError(error) || error instanceof Overdue) return { ok: false, cause: 'paused', detail: '' }
    if (error instanceof NoOpinion) return { ok: false, ...error.failure, detail: error.message }
    throw error
  }
}

function newBreaker() {
  const policy = circuitBreaker(handleType(NoOpinion), {
    halfOpenAfter: PAUSE_MS,
    breaker: new ConsecutiveBreaker(FAILURES_BEFORE_PAUSE),
  })
  const breaker = { policy, pausedUntil: 0 }
  policy.onBreak(() => (breaker.pausedUntil = Date.now() + PAUSE_MS))
  return breaker
}

/** The time limit, Stop, and a pause after repeated failures, for each judge by its address or route. */
export function createBreakers(timeoutMs: () => number) {
  const breakers = new LRUCache<string, ReturnType<typeof newBreaker>>({ max: JUDGES_WATCHED, memoMethod: newBreaker })

  return {
    /** Rejects only when stopped, which is no failure of the judge. */
    ask(judge: string, attempt: Attempt, stop: AbortSignal): Promise<OpinionReply> {
      const answer = breakers.memo(judge).policy.execute(() => inTime(attempt, timeoutMs(), stop))
      // After a pause the breaker holds every call behind its first probe, and Stop must not wait for that.
      return timed(within(2 * timeoutMs(), answer, stop))
    },

    /** Tries a judge even while it is paused; a good reply ends the pause. */
    async test(judge: string, attempt: Attempt): Promise<OpinionReply> {
      const reply = await timed(inTime(attempt, timeoutMs()))
      if (reply.ok) breakers.delete(judge)
      return reply
    },

    /** In seconds. */
    pausedUntil(judge: string): number | null {
      const until = breakers.get(judge)?.pausedUntil ?? 0
      return until > Date.now() ? until / 1000 : null
    },
  }
}
