import type { StateCreator } from 'zustand'
import type { SettingsReply } from '../../server/contract/routes.ts'
import { post, type Reply } from '../api.ts'
import { ALL_BUT_DECISIONS, DECISIONS } from './queries.ts'
import type { Store } from './store.ts'

export interface Write {
  route: string
  body: object
}

export interface WriteSlice {
  /** Changes that the server has not confirmed yet, oldest first. */
  unsaved: Write[]
  /** Posts a change, then refreshes this page and the other tabs. The reply becomes the answer named `answers`. */
  write<T>(route: string, body: object, answers?: string): Promise<Reply<T>>
  /** Takes dotted keys; `null` resets one. */
  saveSettings(changes: Record<string, unknown>): Promise<Reply<SettingsReply>>
}

export const writeSlice =
  (tellOtherTabs: () => void): StateCreator<Store, [], [], WriteSlice> =>
  (set, get) => {
    // Changes go out one at a time, so that the last one made is also the last one saved.
    let queue: Promise<unknown> = Promise.resolve()

    async function send<T>(write: Write, answers?: string) {
      const reply = await post<T>(write.route, write.body)
      if (reply.ok && answers) get().setAnswer(answers, reply.value)
      // Also after a failure: a change whose reply was lost may have been saved.
      tellOtherTabs()
      void get().refresh(ALL_BUT_DECISIONS)
      const decided = get().refresh(DECISIONS)
      // A change stays pending until its effect is known, or the old state would show again in between.
      if (reply.ok && !answers) await decided
      set({ unsaved: get().unsaved.filter((each) => each !== write) })
      return reply
    }

    return {
      unsaved: [],
      write<T>(route: string, body: object, answers?: string) {
        const write = { route, body }
        const start = () => send<T>(write, answers)
        // The first starts at once, so that a save made as the page closes is not left behind.
        const sent = get().unsaved.length > 0 ? queue.then(start) : start()
        set({ unsaved: [...get().unsaved, write] })
        queue = sent
        return sent
      },
      saveSettings: (changes) => get().write('settings', changes, 'settings'),
    }
  }
