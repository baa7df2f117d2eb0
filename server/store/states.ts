import { statSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import type { Faults } from '../faults.ts'
import { initialState, type SessionState, withoutText } from '../policy/state.ts'
import { replaceJson } from './files.ts'
import type { Paths } from './paths.ts'
import { type Reading, setAsideIfDamaged } from './read-json.ts'
import { merged, readState } from './state-file.ts'
import type { Writer } from './writer.ts'

const SESSIONS_IN_MEMORY = 500

interface Entry {
  session: string
  path: string
  state: SessionState
  /** What the file held when we last read or wrote it, and the file's stamp then. */
  base: SessionState
  stamp?: string | undefined
  damage?: Reading<never>
  isRunningHere?: boolean
  isBeingWritten?: boolean
}

/** By path, and at module level: they must outlive both eviction and a reload. */
const unsaved = new Map<string, Entry>()

/** Changes whenever the file does. Undefined if the system will not say. */
function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`
  } catch {
    return undefined
  }
}

/** Another host on the same home may change any state, so the file is checked before each write and between turns. */
export function openStates(paths: Paths, faults: Faults, writer: Writer, isOpen: (session: string) => boolean) {
  const cache = new LRUCache<string, Entry>({ max: SESSIONS_IN_MEMORY })
  const background = writer.behind(unsaved, writeUnsaved)

  function takeUpFile(entry: Entry): void {
    const stamp = stampOf(entry.path)
    if (stamp && stamp === entry.stamp) return
    const { value = initialState, text: _, ...damage } = readState(entry.path)
    Object.assign(entry, { damage, stamp: damage.isRefused ? undefined : stamp })
    if (damage.trouble) return faults.report('store', damage.trouble, entry.session)
    entry.state = entry.state === initialState ? value : merged(entry.base, entry.state, value, !!entry.isRunningHere)
    entry.base = value
  }

  function load(session: string): Entry {
    const path = paths.state(session)
    const entry = unsaved.get(path) ?? { session, path, state: initialState, base: initialState }
    if (isOpen(session)) cache.set(session, entry)
    return entry
  }

  function entryOf(session: string): Entry {
    const entry = cache.get(session) ?? load(session)
    if (entry.isRunningHere || entry.isBeingWritten) return entry
    writer.catchUp()
    takeUpFile(entry)
    return entry
  }

  async function write(entry: Entry, edit = (state: SessionState) => state, givenUp?: AbortSignal) {
    takeUpFile(entry)
    setAsideIfDamaged(entry.path, entry.damage ?? {}, faults, entry.session)
    const state = edit(entry.state)
    Object.assign(entry, { damage: {}, isBeingWritten: true })
    try {
      await replaceJson(entry.path, state, givenUp)
      Object.assign(entry, { base: state, stamp: stampOf(entry.path) })
    } finally {
      entry.isBeingWritten = false
    }
  }

  async function writeUnsaved(path: string): Promise<void> {
    const entry = unsaved.get(path)
    if (entry) await write(entry)
    if (entry?.state === entry?.base) unsaved.delete(path)
  }

  function change(entry: Entry, state: SessionState): void {
    // The host is about to log our effort, after which the user's own is known to nobody else.
    const isUrgent = state.own !== entry.state.own
    // A moment later, so that an ending turn queues its last row before a clear from elsewhere is noticed.
    if (state.turn !== entry.state.turn) queueMicrotask(() => (entry.isRunningHere = entry.state.turn !== null))
    entry.state = state
    unsaved.set(entry.path, entry)
    if (isUrgent) void background.flush()
    else background.soon()
  }

  /** Takes effect only once it is on disk and `alongside` has succeeded too. */
  const commit = (session: string, edit: (state: SessionState) => SessionState, alongside: () => unknown) =>
    writer.exclusively(async (givenUp) => {
      const entry = entryOf(session)
      // Queued behind us, this puts the file back if anything below fails.
      change(entry, entry.state)
      await write(entry, edit, givenUp)
      givenUp.throwIfAborted()
      await alongside()
      change(entry, edit(entry.state))
    })

  /** Takes the text out of what is in memory, after a clear. */
  function forget(sessions?: string[]): void {
    for (const entry of new Set([...cache.values(), ...unsaved.values()]))
      if (sessions?.includes(entry.session) ?? true)
        Object.assign(entry, { state: withoutText(entry.state), base: withoutText(entry.base) })
  }

  return {
    get: (session: string): SessionState => entryOf(session).state,
    /** Takes effect at once, and is written in the background. */
    set: (session: string, state: SessionState): void => change(cache.get(session) ?? entryOf(session), state),
    commit,
    /** Without reading the disk. */
    peek: (session: string): SessionState | undefined => cache.peek(session)?.state,
    forget,
    flush: background.flush,
  }
}
