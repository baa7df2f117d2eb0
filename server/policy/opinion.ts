import type { Settings } from '../contract/settings.ts'
import type { Tier } from '../contract/tiers.ts'
import { rulesFor } from './automatic.ts'
import { decide } from './decide.ts'
import { isModel, usableEfforts } from './efforts.ts'
import type { DecisionContext, Target } from './events.ts'
import { takeOpinion } from './evidence.ts'
import type { InTurn } from './state.ts'

/** A `judgeUrl` replaces the session's own model. */
export function opinionSource({ judgeUrl, secondOpinion }: Settings): 'remote' | 'model' | null {
  if (judgeUrl) return 'remote'
  return secondOpinion === 'off' ? null : 'model'
}

/** Whether to ask about the turn's newest message. Nobody is asked about what the user has settled. */
export function needsOpinion(state: InTurn, target: Target, context: DecisionContext, isLate = false): boolean {
  const { settings } = context
  const { model, workspace } = target
  const { doubts } = state.turn
  const source = opinionSource(settings)
  if (!source || !doubts || !isModel(model) || usableEfforts(model).length === 0) return false
  const local = decide(state, target, context)
  if (local.row.source !== 'auto' || rulesFor(state, model, workspace, settings).some(({ tier }) => tier)) return false
  if (source === 'remote' || settings.secondOpinion === 'always') return true

  const sendAfter = (tier: Tier) =>
    decide(takeOpinion(state, { type: 'opinion', kind: 'opinion', tier, ms: 0, isLate }), target, context).send
  return doubts.some((tier) => sendAfter(tier) !== local.send)
}
