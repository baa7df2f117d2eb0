import type { Faults } from '../faults.ts'
import type { Sessions } from '../sessions.ts'
import type { Preferences } from '../store/preferences.ts'
import type { Listener } from './listen.ts'
import type { Models } from './models.ts'
import type { Context } from './types.ts'

/** What the modules that face the host are built from. */
export interface Parts {
  ctx: Context
  listener: Listener
  sessions: Sessions
  preferences: Preferences
  models: Models
  faults: Faults
}
