import type { Change, Source, Tier } from '../http/wire.ts'
import { fold } from '../contract/values.ts'
import { declaredAs, type Model, rankOf } from './efforts.ts'
import type { Selection, World } from './events.ts'
import type { InTurn } from './turn.ts'

/** The request that is to be decided, as the host sees it. */
export interface Target {
  /** What the host would send by itself. */
  offered: Selection
  /** A string says why the look-up failed. */
  model: Model | string
  /** The host's saved default, if it has one. */
  savedDefault: Selection | undefined
}

/** Who decides, and what they ask for. With neither `tier` nor `named`, all but `auto` send the user's own effort. */
export interface Authority {
  source: Source
  change?: Change
  tier?: Tier
  named?: string
}

function isExplicit({ savedDefault: saved, model }: Target): boolean {
  if (typeof model === 'string' || saved?.provider !== model.provider || saved.model !== model.model) return false
  return saved.effort !== null && saved.effort !== model.defaultEffort
}

/** The first that applies wins. */
export function authorityOver({ turn, pick, lineage }: InTurn, target: Target, { settings }: World): Authority {
  const { offered, model } = target
  const { marker, once } = turn
  const efforts = typeof model === 'string' ? [] : model.efforts
  const isEffort = (id: string | null | undefined): id is string =>
    !!id && (rankOf(id) !== undefined || declaredAs(efforts, id) !== undefined)
  const isListed = (provider: string) => fold(provider) === fold(offered.provider)

  if (!settings.enabled) return { source: 'off', change: { kind: 'disabled' } }
  if (settings.providers.length > 0 && !settings.providers.some(isListed))
    return { source: 'off', change: { kind: 'other-provider' } }
  if (isEffort(marker)) return { source: 'once', change: { kind: 'marker', asked: marker }, named: marker }
  if (once) return { source: 'once', change: { kind: 'once', to: once }, tier: once }
  const ordered = lineage?.effort
  if (isEffort(ordered)) return { source: 'parent', change: { kind: 'parent', asked: ordered }, named: ordered }
  if (pick === 'own') return { source: 'menu', change: { kind: 'menu' } }
  if (pick) return { source: 'pick', change: { kind: 'pick', to: pick }, tier: pick }
  if (lineage && settings.subagents === 'off') return { source: 'off', change: { kind: 'subagents-off' } }
  if (turn.mode === 'manual') return { source: 'manual', change: { kind: 'manual' } }
  if (settings.respectExplicit && isExplicit(target)) return { source: 'explicit', change: { kind: 'explicit' } }
  const unjudged = !turn.judged && turn.notes.some(({ kind }) => kind === 'fault')
  return { source: unjudged ? 'fault' : 'auto' }
}
