import { LRUCache } from 'lru-cache'
import type { Faults } from '../faults.ts'
import { initialState, type SessionState } from '../policy/state.ts'
import { writeInTurn } from './disk.ts'
import { replaceJson } from './files.ts'
import { stateFile } from './formats.ts'
import type { Paths } from './paths.ts'
import { readJson, setAside } from './read-json.ts'
import { writeBehind } from './write-behind.ts'

const SESSIONS_IN_MEMORY = 500

// By path, and at module level: they must outlive both eviction and a reload.
const unsaved = new Map<string, SessionState>()
/** The session of each file that could not be read, and which therefore runs on a new state. */
const unread = new Map<string, string>()

/** A pick that was made since wins. An own effort that we learnt since may be one of ours that the host fed back. */
const withChoicesOf = (stored: SessionState, state: SessionState): SessionState => ({
  ...state,
  pick: state.pick ?? stored.pick,
  once: state.once ?? stored.once,
  own: { ...state.own, ...stored.own },
})

export type States = ReturnType<typeof openStates>

/** Only a session that `isOpen` in this host stays in memory: another host on the same home may change the others. */
export function openStates(paths: Paths, faults: Faults, isOpen: (session: string) => boolean) {
  const cache = new LRUCache<string, { path: string; state: SessionState }>({ max: SESSIONS_IN_MEMORY })
  const background = writeBehind(unsaved, writeUnsaved, faults)

  function read(path: string, session: string): SessionState {
    const { value, trouble } = readJson(path, stateFile)
    unread.delete(path)
    if (trouble) {
      unread.set(path, session)
      faults.report('store', trouble, session)
    }
    return value ?? initialState
  }

  function load(session: string) {
    const path = paths.state(session)
    const entry = { path, state: unsaved.get(path) ?? read(path, session) }
    if (isOpen(session)) cache.set(session, entry)
    return entry
  }

  const entryOf = (session: string) => cache.get(session) ?? load(session)
  const get = (session: string): SessionState => entryOf(session).state

  /** Tries an unread file again before it is replaced: a busy disk must not cost the user their choices. */
  function salvage(path: string): void {
    const session = unread.get(path)
    if (session === undefined) return
    const { value, trouble, refusal } = readJson(path, stateFile)
    if (refusal) throw refusal
    if (trouble) faults.report('store', setAside(path, trouble), session)
    unread.delete(path)
    if (value) set(session, withChoicesOf(value, get(session)))
  }

  async function writeUnsaved(path: string) {
    salvage(path)
    const state = unsaved.get(path)
    if (state) await replaceJson(path, state)
    if (unsaved.get(path) === state) unsaved.delete(path)
  }

  function set(session: string, state: SessionState): void {
    const entry = entryOf(session)
    // The host is about to log our effort, after which the user's own is known to nobody else.
    const isUrgent = state.own !== entry.state.own
    entry.state = state
    unsaved.set(entry.path, state)
    if (isUrgent) void background.now(entry.path)
    else background.soon()
  }

  /** Takes effect only once it is on disk and `alongside` has succeeded too. */
  function commit(session: string, edit: (state: SessionState) => SessionState, alongside: () => unknown) {
    const path = paths.state(session)
    return writeInTurn(path, async (givenUp) => {
      // Queued behind us, this puts the file back if anything below fails.
      set(session, get(session))
      salvage(path)
      await replaceJson(path, edit(get(session)), () => !givenUp.aborted)
      givenUp.throwIfAborted()
      await alongside()
      set(session, edit(get(session)))
    })
  }

  return {
    get,
    /** Takes effect at once, and is written in the background. */
    set,
    commit,
    /** Without reading the disk. */
    peek: (session: string): SessionState | undefined => cache.peek(session)?.state,
    flush: background.flush,
  }
}
