import { createRemoteJudge } from '../remote/judge.ts'
import { registerCommand } from './command.ts'
import { consultRemoteJudge } from './consult.ts'
import { followHost } from './follow.ts'
import { followLanguage } from './language.ts'
import { createMeet } from './meet.ts'
import { watchMenu } from './menu.ts'
import { honourNamedEfforts } from './named-efforts.ts'
import { createNextTarget } from './next-target.ts'
import { notifyModel } from './notice.ts'
import type { Parts } from './parts.ts'
import { applyOnRequest } from './request-path.ts'
import { applyBySelecting } from './select-path.ts'
import { registerSubagentTools } from './subagents/register.ts'

/** Listeners for one event run in the order of these lines. Gives what the routes need from the host. */
export function connect(parts: Parts) {
  const meet = createMeet(parts)
  const nextTarget = createNextTarget(parts, meet)
  const language = followLanguage(parts)
  const remote = createRemoteJudge(parts.preferences.settings)

  const awaitsRemoteJudge = consultRemoteJudge(parts, remote, nextTarget, (agent) => reapply(agent))
  followHost(parts, meet)
  honourNamedEfforts(parts)
  const reapply = applyBySelecting(parts, meet)
  applyOnRequest(parts, meet, watchMenu(parts, meet))
  notifyModel(parts, awaitsRemoteJudge, language)
  registerCommand(parts, nextTarget, language)
  registerSubagentTools(parts)

  return { nextTarget, language, remote }
}
