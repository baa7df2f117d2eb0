import { createContext, useContext } from 'react'
import { type StoreApi, useStore } from 'zustand'
import { type Translate, wordsIn } from '../locale/index.ts'
import { readRemembered } from './store/browser.ts'
import { createAppStore, selectLanguage, type Store } from './store/store.ts'

export interface App {
  store: StoreApi<Store>
  dispose(): void
}

/** The store, kept in step with the other tabs and with what happened while the window was away. */
export function createApp(): App {
  const channel = new BroadcastChannel('dsh-auto-effort')
  const life = new AbortController()
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  const store = createAppStore(() => life.signal.aborted || channel.postMessage('changed'))
  const refresh = () => void store.getState().refresh()
  const { signal } = life
  channel.addEventListener('message', refresh)
  window.addEventListener('focus', refresh, { signal })
  window.addEventListener('online', refresh, { signal })
  window.addEventListener('storage', () => store.setState({ remembered: readRemembered() }), { signal })
  return {
    store,
    dispose() {
      life.abort()
      channel.close()
    },
  }
}

export const words = { en: wordsIn('en'), zh: wordsIn('zh') }

export const AppContext = createContext<App | null>(null)
export const useApp = (): App => useContext(AppContext)!
export const useAppStore = <T>(select: (store: Store) => T): T => useStore(useApp().store, select)
/** For the store's functions, which never change. Read its data with `useAppStore`. */
export const useActions = (): Store => useApp().store.getState()
export const useT = (): Translate => words[useAppStore(selectLanguage)]
