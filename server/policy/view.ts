import { sameRoute } from '../contract/efforts.ts'
import type { ModelView, Redo, RunningTurn, SessionView } from '../contract/routes.ts'
import type { EffortChoice } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import { holdOf } from '../contract/stretches.ts'
import { byTier, type Tier, tiers } from '../contract/tiers.ts'
import { offBecause } from './authority.ts'
import { decide } from './decide.ts'
import { isModel, isStronger, type Model, mapTier, onWire, tierOf, usableEfforts } from './efforts.ts'
import type { DecisionContext, Target } from './events.ts'
import { afterQueue, nextDecision, type Upcoming } from './forecast.ts'
import { ledgerOf, missTokens } from './ledger.ts'
import { isDeepSeek, periodAt, periodEnd } from './period.ts'
import { projectOf } from './rules.ts'
import { type InTurn, type SessionState, withTurn } from './state.ts'
import { givenVerdict } from './turn.ts'

// All that the page and `/effort` show of a session, so that neither works a decision out.

const choiceOf = ({ source, level, effort, mapping, changes }: EffortChoice): EffortChoice => ({
  source,
  level,
  effort,
  mapping,
  changes,
})

export function modelView(model: Model, settings: Settings): ModelView {
  const { provider, name, efforts, sameOnWire, refused } = model
  const usable = usableEfforts(model)
  const mapped = usable.length > 0 ? byTier((tier) => mapTier(tier, usable, settings.efforts)) : null
  return { provider, model: model.model, name, efforts, tiers: mapped, sameOnWire, refused }
}

function periodView(provider: string, { settings, now }: DecisionContext): SessionView['period'] {
  if (!isDeepSeek(provider)) return null
  const { periodOverride, costAware, peakCap } = settings
  const cap = costAware ? peakCap : null
  if (periodOverride) return { name: periodOverride, until: null, cap }
  return { name: periodAt(now), until: periodEnd(now) / 1000, cap }
}

function runningTurn(state: InTurn, target: Target, context: DecisionContext): RunningTurn {
  const { number, request } = state.turn
  const next = decide(state, target, context).row
  const hurried = decide(withTurn(state, { isHurried: true }), target, context).row
  const efforts = isModel(target.model) ? target.model.efforts : []
  const canHurry = next.effort !== null && hurried.effort !== null && isStronger(efforts, next.effort, hurried.effort)
  return { turn: number, sent: request && choiceOf(request.row), next: choiceOf(next), canHurry }
}

/** A state that version 2 stored knows only its last request. */
const lastReplyOf = ({ lastReply, last, sent }: SessionState): SessionState['lastReply'] =>
  lastReply ?? (sent && !last ? { effort: sent.effort, tier: tierOf(sent.effort ?? 'high', []) } : null)

/** The lowest tier that sends more than the last reply got. */
function redoOf(state: SessionState, { target, queue, isRunning }: Upcoming, settings: Settings): Redo {
  const { model, hostSelection } = target
  if (offBecause(settings, hostSelection.provider)) return { refusal: 'off' }
  if (isRunning || queue.length > 0) return { refusal: 'running' }
  const lastReply = lastReplyOf(state)
  if (!lastReply) return { refusal: 'no-turn' }
  const mapped = isModel(model) && modelView(model, settings).tiers
  if (!mapped) return { refusal: 'unsupported' }
  const last = lastReply.effort ?? model.efforts[0]!
  const sent = model.efforts.includes(last) ? onWire(model, last) : mapped[lastReply.tier].effort
  const level = tiers.find((tier) => isStronger(model.efforts, mapped[tier].effort, sent))
  return level ? { level, effort: mapped[level].effort } : { refusal: 'top' }
}

export function sessionView(
  state: SessionState,
  upcoming: Upcoming,
  context: DecisionContext,
): Omit<SessionView, 'more'> {
  const { settings, now } = context
  const { target } = upcoming
  const { turn, last, once } = state
  const idle = afterQueue(state, upcoming, context)
  const withoutOnce = nextDecision(idle, target, context).row
  const next = idle.once
    ? nextDecision(idle, target, context, { oneOff: { tier: idle.once, from: 'pick' } }).row
    : withoutOnce
  const model = isModel(target.model) ? modelView(target.model, settings) : null
  const isLastCurrent =
    sameRoute(state.sent, target.hostSelection) && (last?.source === 'auto' || last?.source === 'parent')
  const heldFrom = isLastCurrent && last?.heldFrom
  const likeLast =
    heldFrom && nextDecision(idle, target, context, { verdict: givenVerdict(heldFrom, 'carried', settings) })
  const wish = (turn ?? last)?.lastingWish ?? null
  const miss = (tier: Tier) => (model?.tiers ? missTokens(ledgerOf(idle, model), model.tiers[tier].effort, now) : 0)
  return {
    source: withoutOnce.source,
    next: next.source === 'auto' && model?.tiers ? null : choiceOf(next),
    lastAutomatic: isLastCurrent && last ? last.number : null,
    hold: (likeLast && holdOf(likeLast.row)) || null,
    running: turn && upcoming.isRunning ? runningTurn({ ...state, turn }, target, context) : null,
    redo: redoOf(state, upcoming, settings),
    once,
    pinOffer: wish === state.pick ? null : wish,
    dropping: state.drop,
    model,
    ownEffort: withoutOnce.ownEffort,
    project: projectOf(target.workspace)?.name ?? null,
    missTokens: byTier((tier) => (miss(tier) > settings.freeSwitchTokens ? miss(tier) : 0)),
    period: periodView(target.hostSelection.provider, context),
  }
}
