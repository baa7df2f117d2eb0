import type { Change } from '../contract/changes.ts'
import type { EffortChoice, Row } from '../contract/row.ts'
import { triggerOf } from '../judge/reasons.ts'
import { isEffort } from './efforts.ts'
import type { Target } from './events.ts'
import { periodOn } from './period.ts'
import { projectOf } from './rules.ts'
import type { InTurn } from './state.ts'
import { judgedTier, opinionOf } from './turn.ts'

/** `send` is the effort to put on the request; null is none. */
export type Outcome = Omit<EffortChoice, 'effort'> & { send: string | null }

function noteOf({ source, changes }: Outcome): Row['note'] {
  if (changes.some(({ kind }) => kind === 'unsupported')) return 'unsupported'
  return source === 'explicit' ? 'explicit' : ''
}

function unknownMarker({ turn }: InTurn, { model }: Target): Change[] {
  const asked = turn.markers.at(-1)
  return asked && !turn.markers.some((id) => isEffort(id, model)) ? [{ kind: 'unknown-marker', asked }] : []
}

/** A decision as it is stored and shown. `triggered_by`, `labels` and `note` are derived here, for output only. */
export function toRow(
  state: InTurn,
  target: Target,
  outcome: Outcome,
  efforts: Pick<Row, 'effort' | 'ownEffort' | 'topEffort'>,
): Row {
  const { turn, lineage } = state
  const { provider, model } = target.hostSelection
  const { source, level, mapping, changes } = outcome
  return {
    turn: turn.number,
    ts: turn.startedAt / 1000,
    task: turn.task,
    ...turn.verdict,
    tier: judgedTier(turn),
    thresholds: turn.thresholds,
    triggered_by: opinionOf(turn) ? 'remote' : triggerOf(turn.verdict),
    labels: turn.verdict.reasons.map(({ id }) => id),
    note: noteOf(outcome),
    source,
    changes: [...turn.notes, ...unknownMarker(state, target), ...changes],
    level,
    provider,
    model,
    mapping,
    ...efforts,
    period: periodOn(provider, turn.period),
    project: projectOf(target.workspace)?.name ?? null,
    ...(lineage && { parent: lineage.parent }),
  }
}
