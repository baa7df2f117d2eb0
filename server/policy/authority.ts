import type { Change } from '../contract/changes.ts'
import { sameRoute } from '../contract/efforts.ts'
import { isAdjusted } from '../contract/providers.ts'
import type { Source } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import type { Tier } from '../contract/tiers.ts'
import { isEffort, isModel } from './efforts.ts'
import type { DecisionContext, Target } from './events.ts'
import { ownEffort } from './own-effort.ts'
import type { InTurn, SessionState } from './state.ts'

/** Who decides, and what they ask for. With neither `tier` nor `named`, all but `auto` send the user's own effort. */
export interface Authority {
  source: Source
  change?: Change
  tier?: Tier
  named?: string
}

/** Why the plugin is off for this provider, if it is. It then judges nothing and keeps no text. */
export function offBecause({ enabled, providers }: Settings, provider: string): Change | undefined {
  if (!enabled) return { kind: 'disabled' }
  return isAdjusted(providers, provider) ? undefined : { kind: 'other-provider' }
}

function isExplicit({ savedDefault: saved, model }: Target): boolean {
  if (!isModel(model) || !saved || !sameRoute(saved, model)) return false
  return saved.effort !== null && saved.effort !== model.defaultEffort
}

/** On most of these thinking is only a switch, so we would have nothing to choose but to overrule the user. */
const THINKS_BY_SWITCH = /glm|qwen|kimi/i

/** Where naming no effort turns thinking off, we leave it off on those models, and in a session that already ran so. */
function keepsThinkingOff(state: SessionState, { model, hostSelection }: Target): boolean {
  if (!isModel(model) || !model.isOffUnlessNamed || state.isResumed) return false
  return ownEffort(state, hostSelection) === null && (state.ranUnnamed || THINKS_BY_SWITCH.test(model.model))
}

/** The first that applies wins. */
export function authorityOver(state: InTurn, target: Target, { settings, env }: DecisionContext): Authority {
  const { turn, pick, lineage } = state
  const off = offBecause(settings, target.hostSelection.provider)
  const marker = turn.markers.findLast((id) => isEffort(id, target.model))
  const { oneOff } = turn

  if (off) return { source: 'off', change: off }
  if (turn.isHurried) return { source: 'hurry', change: { kind: 'hurry', to: 'low' }, tier: 'low' }
  if (marker) return { source: 'once', change: { kind: 'marker', asked: marker }, named: marker }
  if (oneOff) {
    const kind = oneOff.from === 'redo' ? 'redo' : 'once'
    return { source: 'once', change: { kind, to: oneOff.tier }, tier: oneOff.tier }
  }
  if (lineage?.effort && isEffort(lineage.effort, target.model))
    return { source: 'parent', change: { kind: 'parent', asked: lineage.effort }, named: lineage.effort }
  if (pick === 'own') return { source: 'menu', change: { kind: 'menu' } }
  if (pick) return { source: 'pick', change: { kind: 'pick', to: pick }, tier: pick }
  if (lineage && settings.subagents === 'off') return { source: 'off', change: { kind: 'subagents-off' } }
  if (env && env !== 'auto') return { source: 'env', change: { kind: 'env', asked: env }, tier: env }
  if (!turn.isJudged && turn.notes.some(({ kind }) => kind === 'fault')) return { source: 'fault' }
  if (env) return { source: 'auto', change: { kind: 'env', asked: env } }
  if (turn.mode === 'manual') return { source: 'manual', change: { kind: 'manual' } }
  if (settings.respectExplicit && isExplicit(target)) return { source: 'explicit', change: { kind: 'explicit' } }
  if (keepsThinkingOff(state, target)) return { source: 'menu', change: { kind: 'thinking-off' } }
  return { source: 'auto' }
}
