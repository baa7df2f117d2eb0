import type { ModelView, Row, SessionView, Settings, Tier } from '../http/wire.ts'
import { tiers } from '../contract/tiers.ts'
import type { Target } from './authority.ts'
import { type Decision, decide } from './decide.ts'
import { type Model, mapTier, routeKey } from './efforts.ts'
import type { World } from './events.ts'
import { emptyLedger, missTokens } from './ledger.ts'
import { isDeepSeek, periodAt, periodEnd } from './period.ts'
import type { SessionState } from './state.ts'
import { hear, startTurn } from './turn.ts'

// What the next turn would get. Nothing here changes a session.

const byTier = <T>(value: (tier: Tier) => T) =>
  Object.fromEntries(tiers.map((tier) => [tier, value(tier)])) as Record<Tier, T>

const nextTurn = (state: SessionState, world: World) => startTurn(state, state.lastTurn + 1, world)

export const preview = (state: SessionState, text: string, target: Target, world: World): Row =>
  decide(hear(nextTurn(state, world), { by: 'human', text }, world), target, world).row

/** The decision for a next turn in which nothing is said. */
export const standing = (state: SessionState, target: Target, world: World): Decision =>
  decide(nextTurn(state, world), target, world)

export function modelView({ provider, model, name, efforts }: Model, settings: Settings): ModelView {
  const mapped = efforts.length > 0 ? byTier((tier) => mapTier(tier, efforts, settings.efforts)) : null
  return { provider, model, name, efforts, tiers: mapped }
}

function periodView(provider: string, { settings, now }: World): SessionView['period'] {
  if (!isDeepSeek(provider)) return null
  const { periodOverride, costAware, peakCap } = settings
  const cap = costAware ? peakCap : null
  return periodOverride
    ? { name: periodOverride, until: null, cap }
    : { name: periodAt(now), until: periodEnd(now) / 1000, cap }
}

export function sessionView(state: SessionState, target: Target, world: World): Omit<SessionView, 'more'> {
  const { settings, now } = world
  const { source, ownEffort } = standing(state, target, world).row
  const model = typeof target.model === 'string' ? null : modelView(target.model, settings)
  const ledger = state.ledgers[routeKey(target.offered)] ?? emptyLedger
  const miss = (tier: Tier) => (model?.tiers ? missTokens(ledger, model.tiers[tier].effort, now) : 0)
  return {
    source,
    once: state.once,
    dropping: state.drop,
    model,
    ownEffort,
    missTokens: byTier((tier) => (miss(tier) > settings.freeSwitchTokens ? miss(tier) : 0)),
    period: periodView(target.offered.provider, world),
  }
}
