import { circuitBreaker, ConsecutiveBreaker, handleType, isBrokenCircuitError } from 'cockatiel'
import * as v from 'valibot'
import { describe } from '../faults.ts'
import type { RemoteFailure, RemoteTestReply, Settings, Tier } from '../http/wire.ts'
import { tiers } from '../contract/tiers.ts'
import { choice } from '../contract/values.ts'

const FAILURES_BEFORE_PAUSE = 3
const PAUSE_MS = 60_000

/** Laya's request. */
export interface Question {
  task: string
  prev_tier?: Tier
  prev_task?: string
  session_id?: string
}

export type RemoteJudge = ReturnType<typeof createRemoteJudge>

// Laya answers a failed judgment with HTTP 200 and no tier.
const replySchema = v.pipe(v.string(), v.parseJson(), v.object({ tier: choice(tiers) }))

class RemoteError extends Error {
  readonly failure: RemoteFailure

  constructor(failure: RemoteFailure, detail: string) {
    super(detail)
    this.failure = failure
  }
}

async function post({ judgeUrl, judgeTimeoutMs }: Settings, question: Question, stop?: AbortSignal): Promise<Tier> {
  const timeout = AbortSignal.timeout(judgeTimeoutMs)
  const failed = (error: Error): never => {
    stop?.throwIfAborted()
    if (timeout.aborted) throw new RemoteError('timeout', `no reply in ${judgeTimeoutMs} ms`)
    throw new RemoteError('unreachable', describe(error.cause ?? error))
  }
  const response = await fetch(judgeUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(question),
    // The user's text goes to the address that they gave, and nowhere else.
    redirect: 'manual',
    signal: stop ? AbortSignal.any([stop, timeout]) : timeout,
  }).catch(failed)
  const body = await response.text().catch(failed)
  const reply = v.safeParse(replySchema, body)
  if (response.ok && reply.success) return reply.output.tier
  throw new RemoteError('bad-reply', `HTTP ${response.status}: ${body.slice(0, 120)}`)
}

async function timed(ask: () => Promise<Tier>): Promise<RemoteTestReply> {
  const started = performance.now()
  try {
    return { ok: true, tier: await ask(), ms: Math.round(performance.now() - started) }
  } catch (error) {
    if (isBrokenCircuitError(error)) return { ok: false, cause: 'paused', detail: '' }
    if (error instanceof RemoteError) return { ok: false, cause: error.failure, detail: error.message }
    throw error
  }
}

export function createRemoteJudge(settings: () => Settings) {
  const newBreaker = () => ({
    url: settings().judgeUrl,
    policy: circuitBreaker(handleType(RemoteError), {
      halfOpenAfter: PAUSE_MS,
      breaker: new ConsecutiveBreaker(FAILURES_BEFORE_PAUSE),
    }),
  })
  let breaker = newBreaker()

  return {
    /** Rejects only when stopped, which is no failure of the judge. */
    ask(question: Question, stop: AbortSignal): Promise<RemoteTestReply> {
      if (breaker.url !== settings().judgeUrl) breaker = newBreaker()
      return timed(() => breaker.policy.execute(() => post(settings(), question, stop)))
    },

    /** Tries the address even while it is paused; a good reply ends the pause. */
    async test(): Promise<RemoteTestReply> {
      const result = await timed(() => post(settings(), { task: 'Rename the variable x to count.' }))
      if (result.ok) breaker = newBreaker()
      return result
    },
  }
}
