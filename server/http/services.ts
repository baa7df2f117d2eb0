import type { OpinionReply, State } from '../contract/routes.ts'
import type { Faults } from '../faults.ts'
import type { Model } from '../policy/efforts.ts'
import type { Skill, Target } from '../policy/events.ts'
import type { Upcoming } from '../policy/forecast.ts'
import type { Store } from '../store/index.ts'
import type { Insights } from '../store/insights/index.ts'
import type { Sessions } from '../store/sessions.ts'

/** What the routes need from the host, in our own terms. */
interface Host {
  models: { all(): Promise<Model[]>; inUse(): Model[] }
  /** Has the settings' providers and efforts checked against the host's. */
  checkSettings(): Promise<void>
  upcoming(session?: string): Promise<Upcoming>
  skillsIn(text: string, session: string | undefined, target: Target): Promise<Skill[]>
  opinionState(target: Target | undefined): State['opinion']
  testRemoteJudge(): Promise<OpinionReply>
  commandName(session?: string): State['command']
  isCommand(text: string, session?: string): boolean
  hintLanguage(acceptLanguage: string | undefined): void
  settingsFile(): State['hostSettings']
}

export interface RouteServices {
  host: Host
  sessions: Sessions
  preferences: Store['preferences']
  clearHistory: Store['clear']
  insights: Insights
  faults: Faults
}
