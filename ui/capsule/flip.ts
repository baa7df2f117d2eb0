import type { State } from '../../server/contract/routes.ts'
import type { Choices, Edit } from '../store/steer.ts'

export interface Flip {
  /** Worded as `flip.<name>`. */
  name: 'toManual' | 'toAuto' | 'clearPicks' | 'both'
  edit: Edit
}

/** What a click on the capsule does. Null where `AUTO_EFFORT` has made the mode pointless. */
export function flipOf({ mode, pick, once }: Choices, env: State['env']): Flip | null {
  const picks: Edit = { pick: null, ...(once && { once: null }) }
  const hasPicks = Boolean(pick ?? once)
  if (mode === 'manual' && !env) return { name: hasPicks ? 'both' : 'toAuto', edit: { mode: 'auto', ...picks } }
  if (hasPicks) return { name: 'clearPicks', edit: picks }
  return env ? null : { name: 'toManual', edit: { mode: 'manual' } }
}
