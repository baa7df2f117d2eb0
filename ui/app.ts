import { createContext, useContext } from 'react'
import { type StoreApi, useStore } from 'zustand'
import { type Api, createApi } from './api.ts'
import type { ModelDirectory } from './host.ts'
import { createAppStore, type Store } from './store/store.ts'
import type { Topic } from './store/sync.ts'

export interface App {
  api: Api
  store: StoreApi<Store>
  modelDirectory(sessionId: string): ModelDirectory | undefined
  dispose(): void
}

export function createApp(modelDirectory: App['modelDirectory']): App {
  const api = createApi()
  const channel = new BroadcastChannel('dsh-auto-effort')
  let disposed = false
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel takes none
  const store = createAppStore(api, (topic) => disposed || channel.postMessage(topic))
  const { catchUp } = store.getState()
  channel.addEventListener('message', (event: MessageEvent<Topic>) => catchUp(event.data))
  const onFocus = () => catchUp('settings')
  window.addEventListener('focus', onFocus)
  return {
    api,
    store,
    modelDirectory,
    dispose() {
      disposed = true
      window.removeEventListener('focus', onFocus)
      channel.close()
    },
  }
}

export const AppContext = createContext<App | null>(null)
export const useApp = (): App => useContext(AppContext)!
export const useAppStore = <T>(select: (store: Store) => T): T => useStore(useApp().store, select)
export const useLanguage = () => useAppStore((store) => store.language ?? store.hostLanguage)
export const useT = () => useAppStore((store) => store.t)
