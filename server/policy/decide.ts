import { type Change, MAPPING_KINDS } from '../contract/changes.ts'
import { isOff, sameRoute } from '../contract/efforts.ts'
import type { Row } from '../contract/row.ts'
import type { Settings } from '../contract/settings.ts'
import { type Authority, authorityOver } from './authority.ts'
import { automaticLevel, type LevelOnModel, rulesFor } from './automatic.ts'
import { isModel, type Mapped, type Model, mapNamed, mapTier, onWire, tierOf, usableEfforts } from './efforts.ts'
import type { DecisionContext, FaultDetail, Target } from './events.ts'
import { fallbackEffort, ownEffort } from './own-effort.ts'
import { type Outcome, toRow } from './row.ts'
import type { InTurn, Turn } from './state.ts'

export interface Decision {
  /** The effort to put on the request; null is none. */
  send: string | null
  thinking: boolean
  row: Row
}

/** With no effort named and no default, a model that can be switched off runs switched off. */
function thinksAt(send: string | null, { efforts, defaultEffort }: Model): boolean {
  const effort = send ?? defaultEffort
  return effort === null ? !efforts.some(isOff) : !isOff(effort)
}

/** The effort for a level, and why it is another than the one asked for. */
function onModel(
  level: LevelOnModel,
  named: string | undefined,
  model: Model,
  settings: Settings,
): Mapped & { limit?: Change } {
  const usable = usableEfforts(model)
  const among = (efforts: string[]) =>
    named ? mapNamed(named, efforts) : mapTier(level.tier, efforts, settings.efforts)
  const [wished, mapped] = [among(model.efforts), among(usable)]
  if (level.effort && level.effort !== mapped.effort) return { effort: level.effort, mapping: 'exact' }

  const effort = onWire(model, wished.effort)
  if (!usable.includes(effort)) return { ...mapped, limit: { kind: 'refused', asked: effort, effort: mapped.effort } }
  if (effort !== wished.effort)
    return { effort, mapping: 'exact', limit: { kind: 'same-on-wire', asked: wished.effort, effort } }
  return wished.mapping === 'exact'
    ? wished
    : { ...wished, limit: { kind: wished.mapping, asked: named ?? level.tier, effort } }
}

function askedLevel(authority: Authority, state: InTurn, model: Model, target: Target, context: DecisionContext) {
  const tier = authority.named ? tierOf(authority.named, model.efforts) : authority.tier
  if (tier) return { tier, changes: [] }
  if (authority.source !== 'auto') return null
  return automaticLevel(state, model, rulesFor(state, model, target.workspace, context.settings), context)
}

function resolve(
  { source, change, named }: Authority,
  level: LevelOnModel | null,
  own: string | null,
  model: Model,
  settings: Settings,
): Outcome {
  const changes = [...(change ? [change] : []), ...(level?.changes ?? [])]
  if (!level) return { source, level: null, changes, send: own, mapping: null }
  if (usableEfforts(model).length === 0) {
    const kind = model.refused.length > 0 ? 'all-refused' : 'unsupported'
    return { source, level: level.tier, changes: [...changes, { kind }], send: null, mapping: null }
  }
  const { effort, mapping, limit } = onModel(level, named, model, settings)
  return { source, level: level.tier, changes: limit ? [...changes, limit] : changes, send: effort, mapping }
}

/** Providers reject a tool loop in which only some replies carry their reasoning. */
function keepThinking(outcome: Outcome, { request }: Turn, model: Model, settings: Settings): Outcome {
  const efforts = usableEfforts(model)
  if (!request || request.thinking === null || efforts.length === 0) return outcome
  const { row, thinking } = request
  if (thinking === thinksAt(outcome.send, model) || (row.source === 'off' && outcome.source === 'off')) return outcome
  const canRepeat = sameRoute(row, model) && (row.effort === null || efforts.includes(onWire(model, row.effort)))
  const substitute = thinking ? mapTier('low', efforts, settings.efforts).effort : efforts.find(isOff)
  const send = canRepeat ? row.effort : substitute
  if (send === undefined) return outcome
  const changes = outcome.changes.filter(({ kind }) => ![...MAPPING_KINDS, 'hold'].includes(kind))
  return { ...outcome, send, mapping: null, changes: [...changes, { kind: 'thinking-kept', effort: send }] }
}

/** For a request that goes out with an effort which no decision of ours accounts for. */
export function undecided(state: InTurn, target: Target, send: string | null, fault: FaultDetail): Decision {
  const { model, hostSelection } = target
  const changes: Change[] = [{ kind: 'fault', part: 'models', ...fault }]
  const efforts = {
    effort: send ?? (isModel(model) ? model.defaultEffort : null),
    ownEffort: ownEffort(state, hostSelection),
  }
  const thinking = isModel(model) ? thinksAt(send, model) : (state.turn.request?.thinking ?? !(send && isOff(send)))
  return {
    send,
    thinking,
    row: toRow(state, target, { source: 'fault', level: null, changes, send, mapping: null }, efforts),
  }
}

/** What the turn's next request gets, and why. */
export function decide(state: InTurn, target: Target, context: DecisionContext): Decision {
  const { model, hostSelection } = target
  const authority = authorityOver(state, target, context)
  const remembered = ownEffort(state, hostSelection)
  if (!isModel(model)) {
    // Without the model's list no effort of ours is safe to send.
    if (authority.source !== 'off') return undecided(state, target, fallbackEffort(state, hostSelection), model)
    const { row, ...own } = undecided(state, target, remembered, model)
    return { ...own, row: { ...row, source: 'off', changes: [authority.change!] } }
  }

  // An undeclared effort ends the turn, so one that the model has lost is left out.
  const own = remembered !== null && model.efforts.includes(remembered) ? remembered : null
  const level = askedLevel(authority, state, model, target, context)
  const outcome = keepThinking(
    resolve(authority, level, own, model, context.settings),
    state.turn,
    model,
    context.settings,
  )
  const [effort, unaided] = [outcome.send ?? model.defaultEffort, own ?? model.defaultEffort]
  // Where the two give the same request, nothing was saved or spent.
  const isSame = effort !== null && unaided !== null && onWire(model, effort) === onWire(model, unaided)
  const usable = usableEfforts(model)
  const topEffort = usable.length > 0 ? mapTier('max', usable, context.settings.efforts).effort : null
  const row = toRow(state, target, outcome, { effort, ownEffort: isSame ? effort : unaided, topEffort })
  return { send: outcome.send, thinking: thinksAt(outcome.send, model), row }
}
