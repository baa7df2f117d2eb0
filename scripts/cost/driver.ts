import type { Row, Settings, Tier } from '../../server/http/wire.ts'
import type { SessionEvent, TokenCounts } from '../../server/policy/events.ts'
import { flash, openChat } from '../../test/server/policy/chat.ts'

/** A chat whose replies report usage. `world` and `model` may be changed at any time. */
export function createDriver(settings: Partial<Settings> = {}) {
  const chat = Object.assign(openChat(settings), { model: { ...flash } })
  const { world, model, tell } = chat
  const row = (): Row => chat.state.turn.request.row

  function open(verdict: SessionEvent): void {
    chat.startTurn()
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
      chat.request()
      return row()
    },

    answer(counts: TokenCounts | undefined): Row {
      tell({ type: 'answered', text: '', effort: row().effort, counts })
      return row()
    },
  }
}
