import { createStore } from 'zustand'
import type { Api } from '../api.ts'
import { type ServerSlice, serverSlice } from './server.ts'
import { type SteerSlice, steerSlice } from './steer.ts'
import { type SyncSlice, syncSlice, type Topic } from './sync.ts'
import { type WordsSlice, wordsSlice } from './words.ts'

export type Store = SteerSlice & ServerSlice & SyncSlice & WordsSlice

export const createAppStore = (api: Api, tellOtherTabs: (topic: Topic) => void) =>
  createStore<Store>()((...tools) => ({
    ...serverSlice(api)(...tools),
    ...steerSlice(api)(...tools),
    ...syncSlice(tellOtherTabs)(...tools),
    ...wordsSlice(api)(...tools),
  }))
