import type { Settings, Tier } from '../../../server/http/wire.ts'
import type { Assumptions } from './assumptions.ts'
import { createDriver } from './driver.ts'
import { createMeter, workAt } from './meter.ts'
import type { Session, Turn } from './sessions.ts'

/** The levels that the plugin sends, for each stretch. The clock stands still, so no cache expires. */
export function replay(session: Session, settings: Partial<Settings>, model: Assumptions): Tier[][] {
  const driver = createDriver(settings)

  function play({ text, steps }: Turn, reply: string | undefined, meter: ReturnType<typeof createMeter>): Tier {
    driver.begin(text)
    const { level } = driver.request()
    const { requests, output } = workAt(level, steps, model)
    for (let step = 0; step < requests; step++) {
      if (step > 0 && driver.request().level !== level) throw new Error('a turn changed its level between steps')
      driver.answer(meter.request(level, output), reply)
    }
    return level
  }

  return session.map(({ opening, turns }, stretch) => {
    if (stretch > 0) driver.tell({ type: 'compacted' })
    const meter = createMeter(opening, model)
    return turns.map((turn, index) =>
      play(turn, (turns[index + 1] ?? session[stretch + 1]?.turns[0])?.replyTail, meter),
    )
  })
}
