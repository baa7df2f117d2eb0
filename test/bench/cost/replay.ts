import type { Settings, Tier } from '../../../server/http/wire.ts'
import { decide } from '../../../server/policy/decide.ts'
import type { SessionEvent, World } from '../../../server/policy/events.ts'
import { reduce } from '../../../server/policy/reduce.ts'
import { initialState } from '../../../server/policy/state.ts'
import { defaults } from '../../../server/settings/defaults.ts'
import type { Assumptions } from './assumptions.ts'
import { createMeter, workAt } from './meter.ts'
import type { Session, Turn } from './sessions.ts'

const route = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }
const target = {
  offered: { ...route, effort: null },
  model: { ...route, name: 'Flash', efforts: ['off', 'low', 'high', 'max'], defaultEffort: 'high' },
  savedDefault: undefined,
}

/** The levels that the plugin sends, for each stretch. The clock stands still, so no cache expires. */
export function replay(session: Session, settings: Partial<Settings>, model: Assumptions): Tier[][] {
  const world: World = { settings: { ...defaults, ...settings }, mode: 'auto', now: 0 }
  let state = initialState
  const tell = (event: SessionEvent) => void (state = reduce(state, event, world))

  function play({ text, steps }: Turn, next: Turn | undefined, meter: ReturnType<typeof createMeter>): Tier {
    tell({ type: 'turn-started', turn: state.lastTurn + 1 })
    tell({ type: 'said', by: 'human', text })
    // With no steering and no failing tool, a turn's first decision holds for all its steps.
    const decision = decide({ ...state, turn: state.turn }, target, world)
    const level = decision.row.level
    const { requests, output } = workAt(level, steps, model)
    for (let step = 0; step < requests; step++) {
      tell({ type: 'requested', ...decision })
      tell({
        type: 'answered',
        text: next?.replyTail ?? '',
        effort: decision.send,
        counts: meter.request(level, output),
      })
    }
    tell({ type: 'turn-ended' })
    return level
  }

  return session.map(({ opening, turns }, stretch) => {
    if (stretch > 0) tell({ type: 'compacted' })
    const meter = createMeter(opening, model)
    return turns.map((turn, index) => play(turn, turns[index + 1] ?? session[stretch + 1]?.turns[0], meter))
  })
}
