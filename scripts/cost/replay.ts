import type { Settings, Tier } from '../../server/http/wire.ts'
import type { Assumptions } from './assumptions.ts'
import { createDriver } from './driver.ts'
import { createMeter, workAt } from './meter.ts'
import type { Session, Turn } from './sessions.ts'

/** The levels that the plugin sends, for each stretch. The clock stands still, so no cache expires. */
export function replay(session: Session, settings: Partial<Settings>, model: Assumptions): Tier[][] {
  const driver = createDriver(settings)

  function play({ judged, steps }: Turn, meter: ReturnType<typeof createMeter>): Tier {
    driver.beginAt(judged)
    const { level } = driver.request()
    const { requests, output } = workAt(level, steps, model)
    const replies = Array.from({ length: requests }, () => meter.request(level, output))
    driver.answer(replies[0])
    // The steps between the first and the last leave only their output in the ledger, and are most of the work.
    if (requests > 1) driver.answer({ ...replies.at(-1), outputTokens: (requests - 1) * output })
    return level
  }

  return session.map(({ opening, turns }, stretch) => {
    if (stretch > 0) driver.tell({ type: 'compacted' })
    const meter = createMeter(opening, model)
    return turns.map((turn) => play(turn, meter))
  })
}
