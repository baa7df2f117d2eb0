import type { Change, Tier } from '../http/wire.ts'
import { higher, isAbove, lower } from '../contract/tiers.ts'
import { isOff, type Model, mapTier, routeKey, sameRoute, strength } from './efforts.ts'
import type { World } from './events.ts'
import { holdFor } from './hold.ts'
import { emptyLedger, missTokens } from './ledger.ts'
import { isDeepSeek } from './period.ts'
import type { InTurn } from './turn.ts'

/** A tier, how it came about, and the effort where that is not simply the tier's. */
export interface Level {
  tier: Tier
  changes: Change[]
  effort?: string
}

type Shift = Extract<Change, { from: Tier }>
type PlainShift = Exclude<Shift['kind'], 'escalation' | 'hold'>

/** The verdict with everything that raises or limits it, in order. */
function limited({ turn, lineage }: InTurn, provider: string, { settings }: World): Level {
  let { tier } = turn.verdict
  const changes: Change[] = []
  const apply = (shift: Shift) => {
    if (shift.to !== tier) changes.push(shift)
    tier = shift.to
  }
  const atLeast = (kind: PlainShift, floor: Tier) => apply({ kind, from: tier, to: higher(tier, floor) })
  const atMost = (kind: PlainShift, cap: Tier) => apply({ kind, from: tier, to: lower(tier, cap) })

  if (turn.plan) atLeast('plan', 'high')
  if (turn.goal) atLeast('goal', 'high')
  if (lineage?.forked && lineage.level) atLeast('fork', lineage.level)
  for (const raise of turn.raises) apply({ ...raise, from: tier, to: higher(tier, raise.to) })
  atLeast('floor', settings.floor)
  atMost('ceiling', settings.ceiling)
  if (settings.costAware && turn.period === 'peak' && isDeepSeek(provider)) atMost('peak', settings.peakCap)
  return { tier, changes }
}

/** A turn keeps what its first request settled: a hold, or none. */
function heldAbove(wanted: { tier: Tier; effort: string }, state: InTurn, model: Model, { settings, now }: World) {
  if (state.drop) return null
  const { efforts } = model
  const earlier = state.turn.request?.row
  const ledger = state.ledgers[routeKey(model)] ?? emptyLedger
  if (earlier?.source !== 'auto' || !sameRoute(earlier, model))
    return holdFor({ wanted, efforts, ledger, settings, now })

  const hold = earlier.changes.find((change) => change.kind === 'hold')
  const { effort } = earlier
  if (!hold || effort === null || !efforts.includes(effort) || isAbove(hold.to, settings.ceiling)) return null
  if (strength(efforts, effort) <= strength(efforts, wanted.effort)) return null
  const miss = hold.from === wanted.tier ? hold.missTokens : missTokens(ledger, wanted.effort, now)
  return { ...hold, from: wanted.tier, missTokens: miss, effort }
}

export function automaticLevel(state: InTurn, model: Model, world: World): Level {
  const { settings } = world
  const { tier, changes } = limited(state, model.provider, world)
  if (model.efforts.length === 0) return { tier, changes }

  const isSmallTalk = state.turn.verdict.triggeredBy === 'short' && tier === 'low' && state.turn.raises.length === 0
  const off = settings.allowOff && isSmallTalk ? model.efforts.find(isOff) : undefined
  const wanted = { tier, effort: off ?? mapTier(tier, model.efforts, settings.efforts).effort }
  const held = heldAbove(wanted, state, model, world)
  if (held) {
    const { effort, ...hold } = held
    return { tier: hold.to, changes: [...changes, hold], effort }
  }
  return off ? { tier, changes: [...changes, { kind: 'small-talk-off' }], effort: off } : { tier, changes }
}
