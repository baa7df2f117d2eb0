import type { StateCreator } from 'zustand'
import type { Fault, Mode, Row, SessionPick, SessionView, Settings, State } from '../../server/http/wire.ts'
import type { Api } from '../api.ts'
import type { Store } from './store.ts'

export type Link = 'loading' | 'online' | 'offline' | 'refused'

export interface Session extends SessionView {
  pick: SessionPick | null
  /** Oldest first and without gaps; `more` says whether older ones exist. */
  rows: Row[]
}

/** What the server last said. */
export interface ServerSlice {
  link: Link
  mode: Mode
  languageSetting: Settings['language']
  judgeUrl: string
  faults: Fault[]
  problems: number
  sessions: Record<string, Session>
  /** Counts our saved changes. A reply to a request made before one of them is out of date. */
  writes: number
  refresh(sessionId?: string): Promise<void>
  /** Pages back until `turn` is loaded or no row is left. False if a page could not be read. */
  loadBackTo(sessionId: string, turn: number): Promise<boolean>
}

const largestPage = 500

/** Older pages stay while they still join up with the newest one. */
function withOlderRows(fresh: Session, known: Session | undefined): Session {
  const first = fresh.rows[0]
  const join = known?.rows.findIndex((row) => row.turn === first?.turn) ?? -1
  if (!known || !fresh.more || join < 0) return fresh
  return { ...fresh, rows: [...known.rows.slice(0, join), ...fresh.rows], more: known.more }
}

/** After a fault the server leaves the view out. The rows, and that fault, can still be shown. */
const unknownView: SessionView = {
  source: 'auto',
  once: null,
  dropping: false,
  model: null,
  ownEffort: null,
  missTokens: { low: 0, high: 0, max: 0 },
  period: null,
  more: false,
}

function sessionsAfter(state: State, sessionId: string | undefined, known: Record<string, Session>) {
  if (sessionId === undefined) return known
  const fresh = { ...(state.session ?? unknownView), pick: state.pick ?? null, rows: state.sessions[sessionId] ?? [] }
  return { ...known, [sessionId]: withOlderRows(fresh, known[sessionId]) }
}

export const serverSlice =
  (api: Api): StateCreator<Store, [], [], ServerSlice> =>
  (set, get) => {
    let asked = 0
    let newestShared = 0
    const newestOf = new Map<string | undefined, number>()
    let paging = Promise.resolve(true)

    async function pageBack(sessionId: string, turn: number): Promise<boolean> {
      const known = get().sessions[sessionId]
      const before = known?.rows[0]?.turn
      if (!known?.more || before === undefined || before <= turn) return true
      const reply = await api.state({ session: sessionId, before, limit: Math.min(largestPage, before - turn) })
      if (!reply.ok) return false
      const now = get().sessions[sessionId]!
      // A refresh may have replaced the rows meanwhile, after the history was cleared.
      if (now.rows[0]?.turn === before) {
        const older = reply.value.sessions[sessionId] ?? []
        const more = older.length > 0 && Boolean(reply.value.session?.more)
        set({ sessions: { ...get().sessions, [sessionId]: { ...now, rows: [...older, ...now.rows], more } } })
      }
      return pageBack(sessionId, turn)
    }

    return {
      link: 'loading',
      mode: 'auto',
      languageSetting: 'auto',
      judgeUrl: '',
      faults: [],
      problems: 0,
      sessions: {},
      writes: 0,

      async refresh(sessionId) {
        const ticket = ++asked
        const { writes } = get()
        const reply = await api.state(sessionId === undefined ? { limit: 1 } : { session: sessionId })
        if (ticket < (newestOf.get(sessionId) ?? 0)) return
        if (writes !== get().writes) return get().refresh(sessionId)
        newestOf.set(sessionId, ticket)
        if (reply.ok) set({ sessions: sessionsAfter(reply.value, sessionId, get().sessions) })
        if (ticket < newestShared) return
        newestShared = ticket
        if (!reply.ok) return set({ link: reply.kind === 'refused' ? 'refused' : 'offline' })
        const { mode, language, judgeUrl, faults, problems } = reply.value
        set({ link: 'online', mode, languageSetting: language, judgeUrl, faults, problems })
        await get().syncWords()
      },

      loadBackTo: (sessionId, turn) => (paging = paging.then(() => pageBack(sessionId, turn))),
    }
  }
