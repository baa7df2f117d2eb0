import { createStore, type StoreApi, useStore } from 'zustand'
import type { SettingsReply } from '../../server/http/wire.ts'
import type { Failure } from '../api.ts'
import { type App, useApp } from '../app.ts'
import { textOf, valueAt } from './values.ts'

interface Change {
  key: string
  /** Null resets the key. */
  value: unknown
}

export interface SettingsStore {
  /** What the server last said. */
  view: SettingsReply | null
  /** Why it could not be read since. */
  failure: Failure | null
  /** Shown at once and not yet saved. Removing one that fails is the roll-back. */
  unsaved: Change[]
  /** Typed text that is not saved yet. */
  drafts: Record<string, string | undefined>
  refusals: Record<string, (Failure & Change) | undefined>
  justSaved: Change | null
  /** The text of "try a message". */
  trial: string
  load(): Promise<void>
  save(key: string, value: unknown): Promise<void>
  type(key: string, text: string): void
  /** Saves the key's draft, if it has one. Settles after every save that is under way. */
  commit(key: string): Promise<void>
  /** Forgets the key's draft and refusal. */
  discard(key: string): void
  setTrial(text: string): void
}

const savedShownMs = 2000
/** Emptying one of these turns its rule off. Any other number goes back to its default. */
const optionalNumbers = new Set(['longThreshold', 'shortThreshold'])

const isDefault = ({ settings, base }: SettingsReply, key: string) =>
  textOf(valueAt(settings, key)) === textOf(valueAt(base, key))

/** A key's value, counting changes that are still on their way. */
function selectValue({ view, unsaved }: SettingsStore, key: string): unknown {
  const change = unsaved.findLast((each) => each.key === key)
  return change ? (change.value ?? valueAt(view!.base, key)) : valueAt(view!.settings, key)
}

const createSettingsStore = ({ api, store: shared }: App) =>
  createStore<SettingsStore>()((set, get) => {
    // Changes go out one at a time, so that the last made is also the last saved.
    let saving = Promise.resolve()
    let newestRead = 0

    const setDraft = (key: string, text?: string) => set({ drafts: { ...get().drafts, [key]: text } })
    const setRefusal = (key: string, refusal?: Failure & Change) =>
      set({ refusals: { ...get().refusals, [key]: refusal } })

    /** One threshold may have been refused only because the other had not moved yet. */
    function reconsiderAfter(savedKey: string) {
      for (const refusal of Object.values(get().refusals)) {
        if (refusal?.problems?.[0]?.expected !== savedKey) continue
        setRefusal(refusal.key)
        void get().commit(refusal.key)
      }
    }

    /** Going back to the default by hand is a reset too, so that the key follows the config again. */
    async function post({ key, value }: Change) {
      const reply = await api.saveSettings({ [key]: value })
      // Only the server knows that "２４k" is 24000.
      return reply.ok && value !== null && isDefault(reply.value, key) ? api.saveSettings({ [key]: null }) : reply
    }

    async function send(change: Change, draft: string | undefined) {
      const { key } = change
      const reply = await post(change)
      const wasDiscarded = draft !== undefined && get().drafts[key] === undefined
      set({ unsaved: get().unsaved.slice(1) })
      setRefusal(key, reply.ok || wasDiscarded ? undefined : { ...reply, ...change })
      if (reply.ok) {
        newestRead++
        set({ view: reply.value, failure: null, justSaved: change })
        setTimeout(() => get().justSaved === change && set({ justSaved: null }), savedShownMs)
        if (get().drafts[key] === draft) setDraft(key)
        reconsiderAfter(key)
      }
      // A change whose reply was lost may have been saved.
      if (reply.ok || reply.kind === 'offline') shared.getState().announce('settings')
    }

    return {
      view: null,
      failure: null,
      unsaved: [],
      drafts: {},
      refusals: {},
      justSaved: null,
      trial: '',

      async load() {
        const ticket = ++newestRead
        const reply = await api.settings()
        if (ticket === newestRead) set(reply.ok ? { view: reply.value, failure: null } : { failure: reply })
      },

      save(key, value) {
        const { unsaved, drafts } = get()
        const change = { key, value }
        set({ unsaved: [...unsaved, change] })
        return (saving = saving.then(() => send(change, drafts[key])))
      },

      type: setDraft,

      commit(key) {
        const { view, unsaved, drafts, save, discard } = get()
        const draft = drafts[key]
        if (draft === undefined) return saving
        const isEmptiedNumber =
          !draft.trim() && typeof valueAt(view!.base, key) === 'number' && !optionalNumbers.has(key)
        if (draft !== textOf(selectValue(get(), key))) return save(key, isEmptiedNumber ? null : draft)
        if (!unsaved.some((change) => change.key === key)) discard(key)
        return saving
      },

      discard(key) {
        setDraft(key)
        setRefusal(key)
      },

      setTrial: (trial) => set({ trial }),
    }
  })

// One for each app, not for each panel: typed text and saves under way outlive a popover that closes.
const stores = new WeakMap<App, StoreApi<SettingsStore>>()

export function useSettingsStore(): StoreApi<SettingsStore> {
  const app = useApp()
  if (!stores.has(app)) stores.set(app, createSettingsStore(app))
  return stores.get(app)!
}

export const useSettings = <T>(select: (store: SettingsStore) => T): T => useStore(useSettingsStore(), select)
export const useValue = <T>(key: string) => useSettings((store) => selectValue(store, key)) as T
/** What a text field shows. */
export const useText = (key: string) => useSettings((store) => store.drafts[key] ?? textOf(selectValue(store, key)))
export const useActions = () => useSettingsStore().getState()
