import type { SideRequest } from '../../contract/row.ts'
import { tokensOf } from '../../policy/booking.ts'
import type { TokenCounts } from '../../policy/events.ts'
import { periodAt, periodOn } from '../../policy/period.ts'
import type { Services } from '../services.ts'
import type { Chunk } from '../types.ts'

type Sent = Pick<SideRequest, 'purpose' | 'provider' | 'model' | 'effort'>

/** Passes a request's chunks on, and books it on the session's receipt however it ends. */
export async function* booked(
  { sessions, faults }: Services,
  session: string,
  sent: Sent,
  chunks: AsyncIterable<Chunk>,
) {
  const startedAt = Date.now()
  let counts: TokenCounts | undefined
  try {
    for await (const chunk of chunks) {
      if (chunk.type === 'usage') counts = chunk.usage
      yield chunk
    }
  } finally {
    const book = () => {
      const period = periodOn(sent.provider, sessions.context().settings.periodOverride ?? periodAt(startedAt))
      sessions.recordSide(session, {
        ...sent,
        period,
        ts: startedAt / 1000,
        ms: Date.now() - startedAt,
        tokens: tokensOf(counts),
      })
    }
    faults.contain('store', book, session)
  }
}
