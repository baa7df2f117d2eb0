import { setImmediate } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { Faults } from '../faults.ts'
import { initialState, type SessionState, stateSchema } from '../policy/state.ts'
import { inOrder, readOrSetAside, replaceJson } from './files.ts'
import type { Paths } from './paths.ts'

const SESSIONS_IN_MEMORY = 500

// By path, and at module level: what is not on disk yet must outlive both eviction and a reload.
const unsaved = new Map<string, SessionState>()

export type States = ReturnType<typeof openStates>

export function openStates(paths: Paths, faults: Faults) {
  const cache = new LRUCache<string, SessionState>({ max: SESSIONS_IN_MEMORY, memoMethod: load })
  /** Unreadable files that could not be moved aside. */
  const untouchable = new Set<string>()

  function load(session: string): SessionState {
    const path = paths.state(session)
    const report = (error: unknown) => faults.report('store', error, session)
    try {
      return unsaved.get(path) ?? readOrSetAside(path, stateSchema, report) ?? initialState
    } catch (error) {
      untouchable.add(path)
      report(error)
      return initialState
    }
  }

  async function write(path: string, session: string) {
    // Lets the request go first, and gathers the changes of one step into one write.
    await setImmediate()
    const state = unsaved.get(path)
    if (!state) return
    if (untouchable.has(path)) readOrSetAside(path, stateSchema, (text) => faults.report('store', text, session))
    untouchable.delete(path)
    await replaceJson(path, state)
    if (unsaved.get(path) === state) unsaved.delete(path)
  }

  return {
    get: (session: string): SessionState => cache.memo(session),

    /** Takes effect at once; resolves when it is on disk. */
    set(session: string, state: SessionState): Promise<void> {
      const path = paths.state(session)
      cache.set(session, state)
      unsaved.set(path, state)
      return inOrder(path, () => write(path, session))
    },
  }
}
