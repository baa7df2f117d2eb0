import type { StateCreator } from 'zustand'
import type { Settings } from '../../server/contract/settings.ts'
import { PREFIX, unlessBlocked } from './storage.ts'

/** What this browser remembers, in all its tabs. */
export interface Remembered {
  /** The language setting, so that a reload starts in it. */
  language?: Settings['language']
  /** Notes that were closed for good. */
  introduced?: 'yes'
  'hold-explained'?: 'yes'
}

export interface BrowserSlice {
  remembered: Remembered
  remember<Name extends keyof Remembered>(name: Name, value: NonNullable<Remembered[Name]>): void
}

export function readRemembered(): Remembered {
  const ours = (unlessBlocked(() => Object.entries(localStorage)) ?? []).filter(([key]) => key.startsWith(PREFIX))
  return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), value]))
}

export const browserSlice: StateCreator<BrowserSlice> = (set, get) => ({
  remembered: readRemembered(),
  remember(name, value) {
    if (get().remembered[name] === value) return
    set({ remembered: { ...get().remembered, [name]: value } })
    unlessBlocked(() => localStorage.setItem(PREFIX + name, value))
  },
})
