import { useEffect } from 'react'
import { useActions } from '../app.ts'
import { type Loaded, useQuery } from '../store/hooks.ts'
import type { Query } from '../store/queries.ts'

/** For an answer that quotes messages. It is dropped with its component, so it cannot come back after a clear. */
export function useBriefQuery<T>(query: Query<T> | null): Loaded<T> {
  const { setAnswer } = useActions()
  const name = query?.name
  useEffect(() => (name ? () => setAnswer(name, undefined) : undefined), [setAnswer, name])
  return useQuery(query)
}
