import { isOff, sameRoute } from '../contract/efforts.ts'
import type { ModelView, Redo, RunningTurn, SessionView } from '../contract/routes.ts'
import type { EffortChoice } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import { holdOf } from '../contract/stretches.ts'
import { byTier, type Tier, tiers } from '../contract/tiers.ts'
import { offBecause } from './authority.ts'
import { decide } from './decide.ts'
import { isModel, isStronger, type Model, mapTier, onWire, tierOf, usableEfforts } from './efforts.ts'
import type { DecisionContext, Target } from './events.ts'
import { nextTurn, type Upcoming, withOneOff } from './forecast.ts'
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

/** What a request that names no effort amounts to, on a model that has efforts and no default. */
const unnamedEffort = (model: Model, settings: Settings): string =>
  (model.isOffUnlessNamed && model.efforts.find(isOff)) || mapTier('high', model.efforts, settings.efforts).effort

function runningTurn(state: InTurn, target: Target, context: DecisionContext): RunningTurn {
  const { number, request } = state.turn
  const next = decide(state, target, context).row
  const hurried = decide(withTurn(state, { isHurried: true }), target, context).row
  const { model } = target
  const canHurry =
    isModel(model) &&
    hurried.effort !== null &&
    isStronger(model.efforts, next.effort ?? unnamedEffort(model, context.settings), hurried.effort)
  return { turn: number, sent: request && choiceOf(request.row), next: choiceOf(next), canHurry }
}

/** A state that version 2 stored knows only its last request. */
const lastReplyOf = ({ lastReply, last, sent }: SessionState): SessionState['lastReply'] =>
  lastReply ?? (sent && !last ? { effort: sent.effort, tier: tierOf(sent.effort ?? 'high', []) } : null)

/** The lowest tier that sends more than the last reply got. */
function redoOf(state: SessionState, { target, queue, steering, isRunning }: Upcoming, settings: Settings): Redo {
  const { model, hostSelection } = target
  if (offBecause(settings, hostSelection.provider)) return { refusal: 'off' }
  if (isRunning) return { refusal: 'running' }
  if (queue.length + steering.length > 0) return { refusal: 'queued' }
  const lastReply = lastReplyOf(state)
  if (!lastReply) return { refusal: 'no-turn' }
  const mapped = isModel(model) && modelView(model, settings).tiers
  if (!mapped) return { refusal: 'unsupported' }
  const last = lastReply.effort ?? unnamedEffort(model, settings)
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
  const coming = nextTurn(state, upcoming, context)
  const rowOf = (inTurn: InTurn) => decide(inTurn, target, context).row
  const withoutOnce = rowOf(withTurn(coming, { markers: [], oneOff: null }))
  const next = rowOf(coming.once ? withOneOff(coming, coming.once) : coming)
  const model = isModel(target.model) ? modelView(target.model, settings) : null
  const isLastCurrent =
    sameRoute(state.sent, target.hostSelection) && (last?.source === 'auto' || last?.source === 'parent')
  const heldFrom = isLastCurrent && last?.heldFrom
  const likeLast = heldFrom && rowOf(withTurn(coming, { verdict: givenVerdict(heldFrom, 'carried', settings) }))
  const wish = (turn ?? last)?.lastingWish ?? null
  const miss = (tier: Tier) => (model?.tiers ? missTokens(ledgerOf(coming, model), model.tiers[tier].effort, now) : 0)
  return {
    source: withoutOnce.source,
    next: next.source === 'auto' && model?.tiers ? null : choiceOf(next),
    lastAutomatic: isLastCurrent && last ? last.number : null,
    hold: (likeLast && holdOf(likeLast)) || null,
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
