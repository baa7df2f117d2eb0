import * as v from 'valibot'
import { type Tier, tiers } from '../../contract/tiers.ts'
import { choice } from '../../contract/values.ts'
import { type Attempt, NoOpinion } from './breaker.ts'

/** Laya's request. */
interface Question {
  task: string
  prev_tier?: Tier
  prev_task?: string
  session_id?: string
}

// Laya answers a failed judgment with HTTP 200 and no tier.
const replySchema = v.pipe(v.string(), v.parseJson(), v.object({ tier: choice(tiers) }))

export const askRemote =
  (url: string, question: Question): Attempt =>
  async (signal) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(question),
      // The user's text goes to the address that they gave, and nowhere else.
      redirect: 'manual',
      signal,
    })
    const { ok, status } = response
    const body = await response.text()
    const reply = v.safeParse(replySchema, body)
    if (ok && reply.success) return reply.output.tier
    throw new NoOpinion(
      ok ? { cause: 'bad-reply' } : { cause: 'status', status },
      `HTTP ${status}: ${body.slice(0, 120)}`,
    )
  }
