import { createStore } from 'zustand'
import type { Language } from '../../locale/translator.ts'
import { type EditSlice, editSlice } from '../settings/edits.ts'
import { type BrowserSlice, browserSlice } from './browser.ts'
import { type QuerySlice, querySlice } from './queries.ts'
import { type SteerSlice, steerSlice } from './steer.ts'
import { type WriteSlice, writeSlice } from './writes.ts'

export type Store = { hostLanguage: Language } & BrowserSlice & QuerySlice & WriteSlice & EditSlice & SteerSlice

export const createAppStore = (tellOtherTabs: () => void) =>
  createStore<Store>()((...tools) => ({
    hostLanguage: 'zh',
    ...browserSlice(...tools),
    ...querySlice(...tools),
    ...steerSlice(...tools),
    ...writeSlice(tellOtherTabs)(...tools),
    ...editSlice(...tools),
  }))

export function selectLanguage({ remembered: { language }, hostLanguage }: Store): Language {
  return language === 'zh' || language === 'en' ? language : hostLanguage
}
