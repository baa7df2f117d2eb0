import { type RefObject, useEffect, useRef } from 'react'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { useApp } from '../app.ts'
import { isShortcut } from '../shared/shortcut.ts'
import { selectIntended } from '../store/steer.ts'

/** Goes up from `unpicked`, round through the other tiers, and back to no pick. */
function stepFrom(once: Tier | null, unpicked: Tier | null): Tier | null {
  const start = unpicked ? tiers.indexOf(unpicked) + 1 : 0
  const round = [...tiers.slice(start), ...tiers.slice(0, start)].filter((tier) => tier !== unpicked)
  return round[once ? round.indexOf(once) + 1 : 0] ?? null
}

/** Steps the next message's tier while the focus is in the composer that holds `capsule`. `shown` is its tier now. */
export function useShortcut(capsule: RefObject<HTMLElement>, sessionId: string | null, shown: Tier | null) {
  const { store } = useApp()
  const unpicked = useRef<Tier | null>(null)
  useEffect(() => {
    const composer = capsule.current?.closest<HTMLElement>('[data-composer-card]')
    if (!composer || sessionId === null) return undefined
    const step = (event: KeyboardEvent) => {
      if (!isShortcut(event)) return
      event.preventDefault()
      if (event.repeat) return
      const { once } = selectIntended(store.getState(), sessionId)
      if (!once && store.getState().pendingEdits.length === 0) unpicked.current = shown
      void store.getState().steer(sessionId, { once: stepFrom(once, unpicked.current) })
    }
    composer.addEventListener('keydown', step)
    return () => composer.removeEventListener('keydown', step)
  }, [capsule, store, sessionId, shown])
}
