import type { Change, Mapping, Row, Source, Tier } from '../http/wire.ts'
import { type Authority, authorityOver, type Target } from './authority.ts'
import { automaticLevel, type Level } from './automatic.ts'
import { isOff, type Mapped, type Model, mapNamed, mapTier, sameRoute, tierOf } from './efforts.ts'
import type { World } from './events.ts'
import { fallbackEffort, ownEffort } from './own-effort.ts'
import { isDeepSeek } from './period.ts'
import type { Turn } from './state.ts'
import type { InTurn } from './turn.ts'

export interface Decision {
  /** The effort to put on the request; null is none. */
  send: string | null
  thinking: boolean
  row: Row
}

interface Outcome {
  source: Source
  level: Tier | null
  changes: Change[]
  send: string | null
  mapping: Mapping | null
}

/** With no effort named and no default, a model that can be switched off runs switched off. */
function thinksAt(send: string | null, { efforts, defaultEffort }: Model): boolean {
  const effort = send ?? defaultEffort
  return effort === null ? !efforts.some(isOff) : !isOff(effort)
}

function askedLevel({ source, tier, named }: Authority, state: InTurn, model: Model, world: World): Level | null {
  if (named) return { tier: tierOf(named, model.efforts), changes: [] }
  if (tier) return { tier, changes: [] }
  return source === 'auto' ? automaticLevel(state, model, world) : null
}

function onModel(level: Level, named: string | undefined, { efforts }: Model, { settings }: World): Mapped {
  if (named) return mapNamed(named, efforts)
  const mapped = mapTier(level.tier, efforts, settings.efforts)
  return level.effort && level.effort !== mapped.effort ? { effort: level.effort, mapping: 'exact' } : mapped
}

function resolve(authority: Authority, state: InTurn, model: Model, own: string | null, world: World): Outcome {
  const { source, change, named } = authority
  const level = askedLevel(authority, state, model, world)
  const changes = [...(change ? [change] : []), ...(level?.changes ?? [])]
  if (!level) return { source, level: null, changes, send: own, mapping: null }
  if (model.efforts.length === 0)
    return { source, level: level.tier, changes: [...changes, { kind: 'unsupported' }], send: null, mapping: null }

  const { effort, mapping } = onModel(level, named, model, world)
  if (mapping !== 'exact') changes.push({ kind: mapping, asked: named ?? level.tier, effort })
  return { source, level: level.tier, changes, send: effort, mapping }
}

/** Providers reject a tool loop in which only some replies carry their reasoning. */
function keepThinking(outcome: Outcome, { request }: Turn, model: Model, { settings }: World): Outcome {
  if (!request || model.efforts.length === 0 || request.thinking === thinksAt(outcome.send, model)) return outcome
  const { row, thinking } = request
  if (row.source === 'off' && outcome.source === 'off') return outcome
  const repeat = sameRoute(row, model) && (row.effort === null || model.efforts.includes(row.effort))
  const substitute = thinking ? mapTier('low', model.efforts, settings.efforts).effort : model.efforts.find(isOff)
  const send = repeat ? row.effort : substitute
  if (send === undefined) return outcome
  const changes = outcome.changes.filter(({ kind }) => !['raised', 'capped', 'hold'].includes(kind))
  return { ...outcome, send, mapping: null, changes: [...changes, { kind: 'thinking-kept', effort: send }] }
}

function toRow(turn: Turn, { offered }: Target, outcome: Outcome, efforts: Pick<Row, 'effort' | 'ownEffort'>): Row {
  const { tier, score, reasons, triggeredBy } = turn.verdict
  const { source, level, mapping, changes } = outcome
  const isUnsupported = changes.some(({ kind }) => kind === 'unsupported')
  return {
    turn: turn.number,
    ts: turn.startedAt / 1000,
    task: turn.task,
    tier,
    score,
    reasons,
    thresholds: turn.thresholds,
    triggered_by: triggeredBy,
    labels: reasons.map(({ id }) => id),
    note: isUnsupported ? 'unsupported' : source === 'explicit' ? 'explicit' : '',
    source,
    changes: [...turn.notes, ...changes],
    level,
    provider: offered.provider,
    model: offered.model,
    mapping,
    ...efforts,
    period: isDeepSeek(offered.provider) ? turn.period : null,
  }
}

/** Without the model's list no effort of ours is safe to send. */
function decideBlind(state: InTurn, target: Target, authority: Authority, own: string | null): Decision {
  const isAside = authority.source === 'off'
  const change: Change = isAside ? authority.change! : { kind: 'fault', part: 'models', detail: String(target.model) }
  const send = isAside ? own : fallbackEffort(state, target.offered)
  const outcome: Outcome = { source: isAside ? 'off' : 'fault', level: null, changes: [change], send, mapping: null }
  const row = toRow(state.turn, target, outcome, { effort: send, ownEffort: own })
  return { send, thinking: state.turn.request?.thinking ?? !(send && isOff(send)), row }
}

/** What the turn's next request gets, and why. */
export function decide(state: InTurn, target: Target, world: World): Decision {
  const { model, offered } = target
  const authority = authorityOver(state, target, world)
  const remembered = ownEffort(state, offered)
  if (typeof model === 'string') return decideBlind(state, target, authority, remembered)

  // An undeclared effort ends the turn, so one that the model has lost is left out.
  const own = remembered !== null && model.efforts.includes(remembered) ? remembered : null
  const outcome = keepThinking(resolve(authority, state, model, own, world), state.turn, model, world)
  const { send } = outcome
  const efforts = { effort: send ?? model.defaultEffort, ownEffort: own ?? model.defaultEffort }
  return { send, thinking: thinksAt(send, model), row: toRow(state.turn, target, outcome, efforts) }
}

/** For a request that left with an effort which no decision of ours accounts for. */
export function undecided({ row }: Decision, { offered, model }: Target): Decision {
  const { effort: send } = offered
  const isKnown = typeof model !== 'string'
  const changes: Change[] = [{ kind: 'fault', part: 'models', detail: 'the efforts were not known in time' }]
  const effort = send ?? (isKnown ? model.defaultEffort : null)
  return {
    send,
    thinking: !isKnown || thinksAt(send, model),
    row: { ...row, source: 'fault', level: null, mapping: null, changes, effort },
  }
}
