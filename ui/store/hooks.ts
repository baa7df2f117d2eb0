import { useEffect, useMemo } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { SettingsReply, State } from '../../server/contract/routes.ts'
import { type Failure, get, type Params, pathOf, statePath } from '../api.ts'
import { useActions, useAppStore } from '../app.ts'
import type { Remembered } from './browser.ts'
import type { Answer, Query } from './queries.ts'

export interface Loaded<T> {
  /** The last good reply; missing until the first. */
  value?: T | undefined
  /** Why the latest request failed. */
  failure?: Failure | undefined
}

/** Keeps a query's answer fresh while the component is mounted. `query` must be memoized. */
export function useQuery<T>(query: Query<T> | null): Loaded<T> & Pick<Answer, 'question'> {
  const { watch } = useActions()
  useEffect(() => (query ? watch(query) : undefined), [watch, query])
  return useAppStore(
    useShallow((store) => {
      const { value, failure, question } = (query && store.answers[query.name]) ?? {}
      return { value: value as T | undefined, failure, question }
    }),
  )
}

/** Any GET route. It is read again after every change, at the end of a turn and on focus. Null reads nothing. */
export function useRoute<T>(route: string | null, params?: Params): Loaded<T> {
  const path = route && pathOf(route, params)
  return useQuery(useMemo(() => (path ? { name: path, ask: () => get<T>(path) } : null), [path]))
}

export const useServerState = (session?: string): Loaded<State> => useRoute(statePath(session))
export const useSettingsReply = (): Loaded<SettingsReply> => useRoute('settings')

/** For a note that, once closed, stays away in every tab of this browser. */
export function useDismissal(name: Exclude<keyof Remembered, 'language'>) {
  const { remember } = useActions()
  return { isDismissed: useAppStore((store) => name in store.remembered), dismiss: () => remember(name, 'yes') }
}
