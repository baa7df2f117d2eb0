import { useMemo } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { SessionView, State } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { get, pathOf, type Reply } from '../api.ts'
import { useAppStore } from '../app.ts'
import { type Loaded, useQuery, useServerState } from './hooks.ts'
import { type Edit, selectPendingEdit } from './steer.ts'

/** All that the server last said about one session. */
export interface Session {
  id: string
  state: State
  /** Missing after a fault, which `state.faults` lists. */
  view: SessionView | undefined
  /** The newest turns, oldest first. */
  rows: Row[]
}

const LARGEST_PAGE = 500
/** Badges fetch older turns in fixed blocks, so that neighbours share one request. */
const BLOCK = 50

export function useSession(id: string): Loaded<Session> {
  const { value: state, failure } = useServerState(id)
  const value = useMemo(() => state && { id, state, view: state.session, rows: state.sessions[id] ?? [] }, [id, state])
  return { value, failure }
}

export const usePendingEdit = (id: string): Edit => useAppStore(useShallow((store) => selectPendingEdit(store, id)))

export function useRow(session: Session | undefined, turn: number | undefined): Row | undefined {
  const isOlder = session?.view?.more && turn !== undefined && turn < (session.rows[0]?.turn ?? 0)
  const before = Math.ceil((turn ?? 0) / BLOCK) * BLOCK + 1
  const path = isOlder && pathOf('state', { session: session.id, before, limit: BLOCK })
  const block = useQuery(useMemo(() => (path ? { name: `older ${path}`, ask: () => get<State>(path) } : null), [path]))
  const rows = isOlder ? block.value?.sessions[session.id] : session?.rows
  return rows?.findLast((row) => row.turn === turn)
}

async function rowsBefore(session: string, before: number): Promise<Reply<Row[]>> {
  const page = await get<State>('state', { session, before, limit: LARGEST_PAGE })
  if (!page.ok) return page
  const rows = page.value.sessions[session] ?? []
  if (!rows[0] || !page.value.session?.more) return { ok: true, value: rows }
  const earlier = await rowsBefore(session, rows[0].turn)
  return earlier.ok ? { ok: true, value: [...earlier.value, ...rows] } : earlier
}

/** The whole history, once it is wanted and has arrived; until then the newest turns. */
export function useAllRows({ id, rows, view }: Session, isWanted: boolean) {
  const before = view?.more && isWanted ? rows[0]?.turn : undefined
  const query = useMemo(
    () => (before ? { name: `older ${id}`, question: String(before), ask: () => rowsBefore(id, before) } : null),
    [id, before],
  )
  const { value: older, failure, question } = useQuery(query)
  const isWhole = !view?.more || (older !== undefined && !failure && question === query?.question)
  return { rows: [...(older ?? []).filter(({ turn }) => turn < before!), ...rows], isWhole, failure }
}
