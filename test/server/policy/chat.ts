import { defaults } from '../../../server/contract/settings.ts'
import { bookedRow } from '../../../server/policy/booking.ts'
import { decide } from '../../../server/policy/decide.ts'
import { preview } from '../../../server/policy/forecast.ts'
import { traitsOf } from '../../../server/policy/providers.ts'
import { reduce } from '../../../server/policy/reduce.ts'
import { initialState } from '../../../server/policy/state.ts'
import { sessionView } from '../../../server/policy/view.ts'

export const modelWith = (model: string, efforts: string[], defaultEffort = null, provider = 'other') => ({
  provider,
  model,
  name: model,
  efforts,
  defaultEffort,
  refused: [],
  ...traitsOf({ provider, model }, efforts, defaultEffort),
})
export const flash = modelWith('flash', ['off', 'low', 'high', 'max'], 'high', 'deepseek-official')

/** One session of the policy in a host that, like the real one, takes the last effort sent for the session's own. */
export function openChat(settings = {}, own: string | null = null) {
  const chat = {
    context: { settings: { ...defaults, ...settings }, mode: 'auto', env: null, now: 0 },
    state: initialState,
    model: flash,
    hostEffort: own,
    savedDefault: undefined,
    workspace: null,
    /** The messages that wait for a turn. */
    queue: [],
    steering: [],
    /** The host does not report its menu. */
    compare: false,

    tell: (event) => void (chat.state = reduce(chat.state, event, chat.context)),
    say: (text, more = {}) =>
      chat.tell({ type: 'message', message: { by: 'human', text, ...more }, target: chat.target() }),
    pick: (change) => chat.tell({ type: 'picked', ...change }),
    call: (call) => chat.tell({ type: 'tool-ended', call }),
    selection: () => ({ provider: chat.model.provider, model: chat.model.model, effort: chat.hostEffort }),
    target: () => ({
      hostSelection: chat.selection(),
      model: chat.model,
      savedDefault: chat.savedDefault,
      workspace: chat.workspace,
    }),
    upcoming: () => ({
      target: chat.target(),
      queue: chat.queue,
      steering: chat.steering,
      isRunning: chat.state.turn !== null,
    }),
    preview: (text) => preview(chat.state, { by: 'human', text }, chat.upcoming(), chat.context),
    view: () => sessionView(chat.state, chat.upcoming(), chat.context),
    row: () => bookedRow(chat.state.turn, 'running'),

    chooseInMenu(model, effort) {
      const isPick = model === chat.model && effort !== null
      Object.assign(chat, { model, hostEffort: effort })
      if (!chat.compare) chat.tell({ type: 'menu-choice', selection: chat.selection(), isPick })
    },

    /** The turn ends well, with a reply if it has had none. */
    endTurn() {
      if (chat.state.turn?.request?.at != null) chat.answer()
      chat.tell({ type: 'turn-ended', isCompleted: true })
    },

    failTurn: () => chat.tell({ type: 'turn-ended', isCompleted: false }),

    startTurn() {
      chat.endTurn()
      chat.tell({ type: 'turn-started', turn: chat.state.lastTurn + 1 })
    },

    /** Gives the decision's row, and what the request carries as `send`. */
    request(target = chat.target(), step = (chat.state.turn.stretches.at(-1)?.lastStep ?? 0) + 1) {
      chat.tell({ type: 'host-selection', selection: target.hostSelection, compare: chat.compare })
      const { row, thinking, send } = decide(chat.state, target, chat.context)
      chat.tell({ type: 'requested', step, row, thinking, workspace: target.workspace })
      chat.hostEffort = send
      return { ...row, send }
    },

    /** Gives the turn's row with all that is booked. */
    answer(counts = undefined, text = '') {
      chat.tell({ type: 'answered', text, effort: chat.state.turn.request.row.effort, counts })
      return chat.row()
    },

    send(text, more = {}) {
      chat.startTurn()
      chat.say(text, more)
      return chat.request()
    },

    enqueue(text) {
      const message = { id: `message ${text} ${chat.queue.length}`, by: 'human', text }
      chat.queue.push(message)
      chat.tell({ type: 'queued', message, target: chat.target() })
      return message
    },

    runQueued() {
      const { text, id } = chat.queue.shift()
      return chat.send(text, { id })
    },
  }
  return chat
}
