import type { StateCreator } from 'zustand'
import type { SettingsReply } from '../../server/contract/routes.ts'
import { defaults } from '../../server/contract/settings.ts'
import type { Failure } from '../api.ts'
import { keepInTab, readInTab } from '../store/storage.ts'
import type { Store } from '../store/store.ts'
import { textAt, textOf, valueAt } from './values.ts'

/** By dotted key; `null` resets one. */
export type Changes = Record<string, unknown>

export interface Refusal {
  changes: Changes
  failure: Failure
}

/** What the user has entered in the settings and the server has not taken yet. It outlives the panel. */
export interface EditSlice {
  /** Typed text that is not saved yet, by dotted key. */
  drafts: Record<string, string>
  /** By control: a setting's key, or `preset`. */
  refusals: Record<string, Refusal | undefined>
  /** The control whose change was saved a moment ago. */
  justSaved: { control: string } | null
  /** While no panel is open, refusals show above the composer. */
  openPanels: number
  /** The text of "Try a message". */
  trial: string
  /** Saves the changes as one, and resolves to whether they were taken. A refusal is kept under `control`. */
  edit(control: string, changes: Changes): Promise<boolean>
  setDraft(key: string, text: string | undefined): void
  /** Saves the key's draft, if it has one, and resolves to whether the key is saved as it is shown. */
  saveDraft(key: string): Promise<boolean>
  /** Reads the settings, then offers the refused changes again. */
  retryRefused(): Promise<void>
  /** Forgets the control's draft and refusal. */
  discard(control: string): void
}

const SAVED_SHOWN_MS = 2000

export const selectReply = ({ answers }: Store) => answers.settings?.value as SettingsReply | undefined

/** The newest change to a key that is still on its way. */
export const selectPending = ({ unsaved }: Store, key: string, route = 'settings') =>
  unsaved.findLast((write) => write.route === route && key in write.body)?.body as Changes | undefined

/** A key's value, counting changes that are still on their way. */
export function selectValue(store: Store, key: string): unknown {
  const { settings, base } = selectReply(store)!
  const pending = selectPending(store, key)
  return pending ? (pending[key] ?? valueAt(base, key)) : valueAt(settings, key)
}

/** Going back to the default by hand is a reset too, so that the key follows the config again. */
function withResets(changes: Changes, reply: SettingsReply | undefined): Changes {
  const isReset = (key: string, value: unknown) =>
    (reply && textOf(value) === textAt(reply.base, key)) ||
    (textOf(value).trim() === '' && typeof valueAt(defaults, key) === 'number')
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, isReset(key, value) ? null : value]))
}

export const editSlice: StateCreator<Store, [], [], EditSlice> = (set, get, store) => {
  const setRefusal = (control: string, refusal?: Refusal) =>
    set({ refusals: { ...get().refusals, [control]: refusal } })

  function confirm(control: string) {
    const justSaved = { control }
    set({ justSaved })
    setTimeout(() => get().justSaved === justSaved && set({ justSaved: null }), SAVED_SHOWN_MS)
  }

  /** Only the server knows whether a cause is gone, so each refused change is offered again, unless it was overtaken. */
  function reconsider(now: SettingsReply, before = now) {
    const hasMoved = (key: string) => textAt(now.settings, key) !== textAt(before.settings, key)
    for (const [control, refusal] of Object.entries(get().refusals)) {
      const keys = Object.keys(refusal?.changes ?? {})
      const isBeingRetyped = control in get().drafts && get().drafts[control] !== refusal?.changes[control]
      if (!refusal || isBeingRetyped || keys.some((key) => selectPending(get(), key))) continue
      if (keys.some(hasMoved)) get().discard(control)
      else void get().edit(control, refusal.changes)
    }
  }

  store.subscribe((now, before) => {
    const [answer, earlier] = [now.answers.settings, before.answers.settings]
    if (answer === earlier || !answer?.value || answer.failure) return
    const isNews = earlier?.failure || JSON.stringify(answer.value) !== JSON.stringify(earlier?.value)
    if (isNews) reconsider(selectReply(now)!, selectReply(before))
  })

  // Text that was typed before a reload may not have arrived, or may have been refused unseen.
  queueMicrotask(() => Object.keys(get().drafts).forEach(get().saveDraft))

  return {
    drafts: { ...readInTab<EditSlice['drafts']>('drafts') },
    refusals: {},
    justSaved: null,
    openPanels: 0,
    trial: '',

    async edit(control, changes) {
      const draft = get().drafts[control]
      // The setting named `mode` is only the first mode, which a saved one outranks.
      const reply = await (control === 'mode' && changes.mode !== null
        ? get().write('mode', changes)
        : get().saveSettings(withResets(changes, selectReply(get()))))
      const wasDiscarded = draft !== undefined && !(control in get().drafts)
      setRefusal(control, reply.ok || wasDiscarded ? undefined : { changes, failure: reply })
      if (reply.ok) confirm(control)
      if (reply.ok && get().drafts[control] === draft) get().setDraft(control, undefined)
      return reply.ok
    },

    setDraft(key, text) {
      const { [key]: _, ...others } = get().drafts
      set({ drafts: text === undefined ? others : { ...others, [key]: text } })
      keepInTab('drafts', get().drafts)
    },

    async saveDraft(key) {
      const draft = get().drafts[key]
      if (draft === undefined) return true
      const reply = selectReply(get())
      const isUnchanged = reply && !selectPending(get(), key) && draft === textAt(reply.settings, key)
      if (!isUnchanged) return get().edit(key, { [key]: draft })
      get().discard(key)
      return true
    },

    async retryRefused() {
      await get().refresh(/^settings$/)
      if (!get().answers.settings?.failure) reconsider(selectReply(get())!)
    },

    discard(control) {
      get().setDraft(control, undefined)
      setRefusal(control)
    },
  }
}
