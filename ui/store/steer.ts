import type { StateCreator } from 'zustand'
import type { Mode, ModeChange, SessionPick, State } from '../../server/contract/routes.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { type Failure, statePath } from '../api.ts'
import type { Store } from './store.ts'

/** What the user can set by hand, a field for each scope. What follows from them is for the server to say. */
export interface Choices {
  mode: Mode
  pick: SessionPick | null
  once: Tier | null
  drop: boolean
  hurry: boolean
}

export type Edit = Partial<Choices>

/** A session's latest change, while it is still worth a word. */
export interface LastChange {
  edit: Edit
  /** The edit that takes it back. */
  undo: Edit
  isFlip: boolean
  failure?: Failure
}

export interface SteerSlice {
  /** The edits that the server has not confirmed yet, by session. */
  pendingEdits: { session: string; edit: Edit }[]
  lastChanges: Record<string, LastChange | undefined>
  /** `isFlip`: the edit is a click on the capsule. */
  steer(session: string, edit: Edit, isFlip?: boolean): Promise<void>
  undo(session: string): Promise<void>
  forgetChange(session: string): void
}

export function savedChoices({ mode, pick: saved, session }: State): Choices {
  // Running a model with thinking off pauses auto as a pick in the model menu does, and the same edit resumes it.
  const pick = saved ?? (session?.source === 'menu' ? 'own' : null)
  const hurry = session?.running?.next.source === 'hurry'
  return { mode, pick, once: session?.once ?? null, drop: session?.dropping ?? false, hurry }
}

export const selectPendingEdit = ({ pendingEdits }: Store, session: string): Edit =>
  Object.assign({}, ...pendingEdits.filter((each) => each.session === session).map(({ edit }) => edit))

/** The choices as they will be once everything is saved. The session's state must have been loaded. */
export function selectIntended(store: Store, session: string): Choices {
  const state = store.answers[statePath(session)]!.value as State
  return { ...savedChoices(state), ...selectPendingEdit(store, session) }
}

const fieldsOf = (edit: Edit) => Object.keys(edit) as (keyof Choices)[]
export const holdsIn = (choices: Choices, edit: Edit): boolean =>
  fieldsOf(edit).every((field) => choices[field] === edit[field])

/** The route has one `pick` field for both scopes, so an edit of both takes two requests. */
function requestsFor(session: string, { pick, once, ...rest }: Edit): ModeChange[] {
  const picks = [
    ...(pick === undefined ? [] : [{ pick, once: false }]),
    ...(once === undefined ? [] : [{ pick: once, once: true }]),
  ]
  return [{ session, ...rest, ...picks[0] }, ...picks.slice(1).map((second) => ({ session, ...second }))]
}

/** Flips in a row are undone together, so that a double click cannot bury the pin that its first click cleared. */
function undoOf(edit: Edit, before: Choices, earlierFlip: Edit | undefined): Edit {
  const alone: Edit = Object.fromEntries(fieldsOf(edit).map((field) => [field, before[field]]))
  const together = { ...alone, ...earlierFlip }
  return holdsIn({ ...before, ...edit }, together) ? alone : together
}

export const steerSlice: StateCreator<Store, [], [], SteerSlice> = (set, get) => {
  const note = (session: string, change?: LastChange) =>
    set({ lastChanges: { ...get().lastChanges, [session]: change } })

  async function save(session: string, edit: Edit) {
    const pending = { session, edit }
    set({ pendingEdits: [...get().pendingEdits, pending] })
    const replies = await Promise.all(requestsFor(session, edit).map((body) => get().write('mode', body)))
    set({ pendingEdits: get().pendingEdits.filter((each) => each !== pending) })
    const failure = replies.find((reply) => !reply.ok)
    if (failure) note(session, { edit, undo: {}, isFlip: false, failure })
  }

  return {
    pendingEdits: [],
    lastChanges: {},
    async steer(session, edit, isFlip = false) {
      const before = selectIntended(get(), session)
      const last = get().lastChanges[session]
      const earlierFlip = isFlip && last?.isFlip && holdsIn(before, last.edit) ? last.undo : undefined
      if (!holdsIn(before, edit)) note(session, { edit, undo: undoOf(edit, before, earlierFlip), isFlip })
      // Sent even when it seems to change nothing: another browser may have changed it meanwhile.
      await save(session, edit)
    },
    async undo(session) {
      const last = get().lastChanges[session]
      note(session)
      if (last) await save(session, last.undo)
    },
    forgetChange: (session) => note(session),
  }
}
