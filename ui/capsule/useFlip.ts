import { useCallback, useState } from 'react'
import type { Mode } from '../../server/http/wire.ts'
import { useApp, useAppStore } from '../app.ts'
import { backToAuto, selectStanding, type Standing } from '../store/steer.ts'

export interface Flip {
  /** The flip that can still be undone. */
  last: { to: Mode; before: Standing } | null
  run(): void
  undo(): void
  forget(): void
}

export const isManual = ({ mode, pick, once }: Standing): boolean => mode === 'manual' || pick !== null || once !== null

/** A flip either way leaves the session without a pick. */
const isLeftBy = (to: Mode, { mode, pick, once }: Standing) => mode === to && pick === null && once === null

export function useFlip(session: string): Flip {
  const { store } = useApp()
  const [last, setLast] = useState<Flip['last']>(null)
  const { steer } = store.getState()
  // Undo would also take back whatever was chosen after the flip. A flip that was rolled back ends here too.
  const overtaken = useAppStore((state) => last !== null && !isLeftBy(last.to, selectStanding(state, session)))
  if (overtaken) setLast(null)
  return {
    last,
    run() {
      const before = selectStanding(store.getState(), session)
      const flip = { to: isManual(before) ? 'auto' : 'manual', before } as const
      void steer(flip.to === 'auto' ? backToAuto(session) : { mode: 'manual' })
      setLast(flip)
    },
    undo() {
      if (!last) return
      const { mode, pick, once } = last.before
      void steer({ mode, ...(pick && { session, pick }) })
      if (once) void steer({ session, pick: once, once: true })
      setLast(null)
    },
    forget: useCallback(() => setLast(null), []),
  }
}
