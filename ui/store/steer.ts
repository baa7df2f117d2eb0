import type { StateCreator } from 'zustand'
import type { Mode, ModeChange, SessionPick, Source, Tier } from '../../server/http/wire.ts'
import type { Api, Failure } from '../api.ts'
import type { Store } from './store.ts'

/** The user's standing choices for a session. */
interface Choices {
  mode: Mode
  pick: SessionPick | null
  once: Tier | null
  dropping: boolean
}

export interface Standing extends Choices {
  /** Who decides the next message, `once` aside. */
  source: Source
}

export interface SteerSlice {
  /** Shown at once and not yet saved. Removing one that fails is the roll-back. */
  unsaved: ModeChange[]
  failure: Failure | null
  steer(change: ModeChange): Promise<void>
}

const failureShownMs = 3000

function applied(before: Choices, sessionId: string, change: ModeChange): Choices {
  const after = { ...before, mode: change.mode ?? before.mode }
  if (change.session !== sessionId) return after
  if (change.drop) after.dropping = true
  if (change.pick === undefined) return after
  if (!change.once) after.pick = change.pick
  if (change.pick !== 'own' && (change.once || change.pick === null)) after.once = change.pick
  return after
}

function savedChoices({ mode, sessions }: Store, sessionId: string): Choices {
  const { pick = null, once = null, dropping = false } = sessions[sessionId] ?? {}
  return { mode, pick, once, dropping }
}

function sourceOf({ mode, pick }: Choices, reported: Source | undefined): Source {
  if (reported === 'off') return 'off'
  if (pick) return pick === 'own' ? 'menu' : 'pick'
  if (mode === 'manual') return 'manual'
  return reported === 'explicit' ? 'explicit' : 'auto'
}

export function selectStanding(store: Store, sessionId: string): Standing {
  const choices = store.unsaved.reduce((sum, change) => applied(sum, sessionId, change), savedChoices(store, sessionId))
  return { ...choices, source: sourceOf(choices, store.sessions[sessionId]?.source) }
}

/** The one click that leaves any manual state. */
export const backToAuto = (session: string): ModeChange => ({ mode: 'auto', session, pick: null })

export const maxOnce = (session: string): ModeChange => ({ session, pick: 'max', once: true })

export const steerSlice =
  (api: Api): StateCreator<Store, [], [], SteerSlice> =>
  (set, get) => {
    // Changes go out one at a time, so that the last click is also the last saved.
    let saving = Promise.resolve()

    function confirmed(change: ModeChange) {
      const { session: id = '' } = change
      const { sessions } = get()
      const { mode, ...choices } = applied(savedChoices(get(), id), id, change)
      return { mode, sessions: sessions[id] ? { ...sessions, [id]: { ...sessions[id], ...choices } } : sessions }
    }

    async function save(change: ModeChange) {
      const reply = await api.changeMode(change)
      const unsaved = get().unsaved.slice(1)
      if (reply.ok) set({ unsaved, ...confirmed(change) })
      else {
        set({ unsaved, failure: reply })
        setTimeout(() => get().failure === reply && set({ failure: null }), failureShownMs)
      }
      // Also after a failure: a change whose reply was lost may have been saved.
      get().announce('mode')
    }

    return {
      unsaved: [],
      failure: null,
      steer(change) {
        set({ unsaved: [...get().unsaved, change], failure: null })
        return (saving = saving.then(() => save(change)))
      },
    }
  }
