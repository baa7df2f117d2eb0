import type { StateCreator } from 'zustand'
import type { Store } from './store.ts'

/** `settings` covers everything that the panel does, clearing the history included. */
export type Topic = 'mode' | 'settings'

export interface SyncSlice {
  /** Rises whenever the settings may have changed: here, in another tab, or while the window was away. */
  settingsRevision: number
  /** Keeps a session (or, with none, the shared state) fresh until the returned function is called. */
  watch(sessionId?: string): () => void
  /** Refetches what is watched. */
  catchUp(topic: Topic): void
  /** After a saved change: updates this page and tells the other tabs. */
  announce(topic: Topic): void
}

export const syncSlice =
  (tellOtherTabs: (topic: Topic) => void): StateCreator<Store, [], [], SyncSlice> =>
  (set, get) => {
    const watchers: (string | undefined)[] = []
    return {
      settingsRevision: 0,
      watch(sessionId) {
        if (!watchers.includes(sessionId)) void get().refresh(sessionId)
        watchers.push(sessionId)
        return () => void watchers.splice(watchers.indexOf(sessionId), 1)
      },
      catchUp(topic) {
        if (topic === 'settings') set({ settingsRevision: get().settingsRevision + 1 })
        for (const sessionId of new Set(watchers)) void get().refresh(sessionId)
      },
      announce(topic) {
        set({ writes: get().writes + 1 })
        get().catchUp(topic)
        tellOtherTabs(topic)
      },
    }
  }
