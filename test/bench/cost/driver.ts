import type { Row, Settings, Tier } from '../../../server/http/wire.ts'
import { decide } from '../../../server/policy/decide.ts'
import type { Model } from '../../../server/policy/efforts.ts'
import type { SessionEvent, TokenCounts, World } from '../../../server/policy/events.ts'
import { reduce } from '../../../server/policy/reduce.ts'
import { initialState } from '../../../server/policy/state.ts'
import { defaults } from '../../../server/settings/defaults.ts'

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

  function open(verdict: SessionEvent): void {
    tell({ type: 'turn-ended' })
    tell({ type: 'turn-started', turn: state.lastTurn + 1 })
    tell(verdict)
  }

  return {
    world,
    model,
    tell,

    begin: (text: string) => open({ type: 'said', by: 'human', text }),
    /** For a turn that was judged beforehand. */
    beginAt: (tier: Tier) => open({ type: 'remote-judged', tier, late: false }),

    request(): Row {
      const offered = { provider: model.provider, model: model.model, effort: null }
      tell({ type: 'requested', ...decide(state, { offered, model, savedDefault: undefined }, world) })
      return row()
    },

    answer(counts: TokenCounts | undefined): Row {
      tell({ type: 'answered', text: '', effort: row().effort, counts })
      return row()
    },
  }
}
