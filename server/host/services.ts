import type { Faults } from '../faults.ts'
import type { Store } from '../store/index.ts'
import type { Insights } from '../store/insights/index.ts'
import type { Sessions } from '../store/sessions.ts'
import type { Models } from './effort/models.ts'
import type { Context } from './types.ts'

/** What the modules that face the host are built from. */
export interface Services {
  ctx: Context
  sessions: Sessions
  preferences: Store['preferences']
  insights: Insights
  models: Models
  faults: Faults
}
