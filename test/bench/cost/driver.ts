import type { Row, Settings } from '../../../server/http/wire.ts'
import { decide } from '../../../server/policy/decide.ts'
import type { Model } from '../../../server/policy/efforts.ts'
import type { SessionEvent, TokenCounts, World } from '../../../server/policy/events.ts'
import { reduce } from '../../../server/policy/reduce.ts'
import { initialState } from '../../../server/policy/state.ts'
import { defaults } from '../../../server/settings/defaults.ts'

export type Driver = ReturnType<typeof createDriver>

/** One session of the real policy, told what the host would tell it. `world` and `model` may be changed at any time. */
export function createDriver(settings: Partial<Settings> = {}) {
  const world: World = { settings: { ...defaults, ...settings }, mode: 'auto', now: 0 }
  const model: Model = {
    provider: 'deepseek-official',
    model: 'deepseek-v4-flash',
    name: 'Flash',
    efforts: ['off', 'low', 'high', 'max'],
    defaultEffort: 'high',
  }
  let state = initialState
  const tell = (event: SessionEvent) => void (state = reduce(state, event, world))
  const row = (): Row => state.turn.request.row

  return {
    world,
    model,
    tell,

    /** Ends the running turn and opens the next. */
    begin(text: string): void {
      tell({ type: 'turn-ended' })
      tell({ type: 'turn-started', turn: state.lastTurn + 1 })
      tell({ type: 'said', by: 'human', text })
    },

    request(): Row {
      const offered = { provider: model.provider, model: model.model, effort: null }
      tell({ type: 'requested', ...decide(state, { offered, model, savedDefault: undefined }, world) })
      return row()
    },

    answer(counts: TokenCounts | undefined, text = ''): Row {
      tell({ type: 'answered', text, effort: row().effort, counts })
      return row()
    },
  }
}
