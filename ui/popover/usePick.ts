import { useState } from 'react'
import type { SessionPick, Tier } from '../../server/http/wire.ts'
import { useStanding, useSteer } from '../store/hooks.ts'
import { backToAuto } from '../store/steer.ts'

type Scope = 'session' | 'once'

/** People choose the tier and its scope in either order, so a change of scope carries a pick just made with it. */
export function usePick(session: string) {
  const steer = useSteer()
  const { pick, once } = useStanding(session)
  const [scope, setScope] = useState<Scope>(once ? 'once' : 'session')
  const [made, setMade] = useState<{ tier: Tier; replaced: SessionPick | null } | null>(null)
  const picked = scope === 'once' ? once : pick === 'own' ? null : pick

  function choose(value: Tier | 'auto') {
    if (value === 'auto') {
      setMade(null)
      return steer(backToAuto(session))
    }
    setMade({ tier: value, replaced: made ? made.replaced : pick })
    return steer({ session, pick: value, once: scope === 'once' })
  }

  function rescope(next: Scope) {
    setScope(next)
    if (made?.tier !== picked) return setMade(null)
    void steer(next === 'once' ? { session, pick: made.replaced } : { session, pick: null, once: true })
    void steer({ session, pick: made.tier, once: next === 'once' })
  }

  return { scope, picked, choose, rescope }
}
