import { decide } from '../../../server/policy/decide.ts'
import { preview } from '../../../server/policy/outlook.ts'
import { reduce } from '../../../server/policy/reduce.ts'
import { initialState } from '../../../server/policy/state.ts'
import { defaults } from '../../../server/settings/defaults.ts'

export const modelWith = (model: string, efforts: string[], defaultEffort = null, provider = 'other') => ({
  provider,
  model,
  name: model,
  efforts,
  defaultEffort,
})
export const flash = modelWith('flash', ['off', 'low', 'high', 'max'], 'high', 'deepseek-official')

/** One session of the policy in a host that, like the real one, offers the last effort sent as the session's own. */
export function openChat(settings = {}, own: string | null = null) {
  const chat = {
    world: { settings: { ...defaults, ...settings }, mode: 'auto', now: 0 },
    state: initialState,
    model: flash,
    offeredEffort: own,
    savedDefault: undefined,
    /** The host does not report its menu. */
    compare: false,

    tell: (event) => void (chat.state = reduce(chat.state, event, chat.world)),
    say: (text, by = 'human') => chat.tell({ type: 'said', by, text }),
    offered: () => ({ provider: chat.model.provider, model: chat.model.model, effort: chat.offeredEffort }),
    target: () => ({ offered: chat.offered(), model: chat.model, savedDefault: chat.savedDefault }),
    preview: (text) => preview(chat.state, text, chat.target(), chat.world),

    chooseInMenu(model, effort) {
      const isPick = model === chat.model && effort !== null
      Object.assign(chat, { model, offeredEffort: effort })
      if (!chat.compare) chat.tell({ type: 'selected', selection: chat.offered(), isPick })
    },

    startTurn() {
      chat.tell({ type: 'turn-ended' })
      chat.tell({ type: 'turn-started', turn: chat.state.lastTurn + 1 })
    },

    /** Gives the row, and what the request carries as `send`. */
    request(target = chat.target()) {
      chat.tell({ type: 'offered', selection: target.offered, compare: chat.compare })
      const decision = decide(chat.state, target, chat.world)
      chat.tell({ type: 'requested', ...decision })
      chat.offeredEffort = decision.send
      return { ...decision.row, send: decision.send }
    },

    send(text, by = 'human') {
      chat.startTurn()
      chat.say(text, by)
      return chat.request()
    },
  }
  return chat
}
