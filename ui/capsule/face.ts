import type { ModelView, Row, Source, Tier } from '../../server/http/wire.ts'
import { barsOf, effortName, type Sent, sentName, sentOn, tiers } from '../shared/tiers.ts'
import { holdOf } from '../shared/hold.ts'
import type { Session } from '../store/server.ts'
import type { Standing } from '../store/steer.ts'
import type { Translate } from '../store/words.ts'
import { describeRow } from '../why/describe.ts'
import type { Preview } from './usePreview.ts'

type Status =
  Exclude<Source, 'parent'> | 'waiting' | 'held' | 'preview' | 'unsupported' | 'offline' | 'refused' | 'failed'

/** What the capsule shows: `word · detail`, and the tooltip's lines. */
export interface Face {
  status: Status
  word: string
  detail?: string
  bars?: Tier | null
  /** The effort in force, as the model knows it; never a preview's. */
  effort?: string | null
  lines: string[]
}

const ranOn = (model: ModelView | null, row: Row) =>
  !model || (model.provider === row.provider && model.model === row.model)

const naming = (t: Translate, sent: Sent) => ({ detail: sentName(t, sent), bars: barsOf(sent), effort: sent.effort })

const sentLine = (t: Translate, row: Row) =>
  t('capsule.lastSent', { effort: effortName(t, row.effort), model: row.model })

export function previewFace(t: Translate, { row, fresh }: Preview): Face {
  const word = t(row?.source === 'once' ? 'capsule.once' : 'capsule.preview')
  if (!row || !fresh) return { status: 'preview', word, detail: '…', lines: [t('capsule.previewing')] }
  const lines = [t('capsule.wouldGet', { effort: effortName(t, row.effort) }), ...describeRow(t, row)]
  return { status: 'preview', word, detail: sentName(t, row), bars: barsOf(row), lines }
}

/** In auto, the last turn, if it still speaks for this mode and model. */
function autoFace(t: Translate, { rows, model }: Session, dropping: boolean): Face {
  const word = t('capsule.auto')
  const last = rows.at(-1)
  if (model ? !model.tiers : last?.note === 'unsupported') {
    return { status: 'unsupported', word, detail: t('capsule.unsupported'), lines: [t('change.unsupported')] }
  }
  if (last?.source === 'fault') {
    return { status: 'fault', word, detail: t('capsule.fault'), lines: [sentLine(t, last), ...describeRow(t, last)] }
  }
  if (!last || !ranOn(model, last) || (last.source !== 'auto' && last.source !== 'parent')) {
    const lines = [t('capsule.waitingHint'), ...(last ? [sentLine(t, last)] : [])]
    return { status: 'waiting', word, detail: t('capsule.waiting'), lines }
  }
  const face = { word, ...naming(t, last), lines: [sentLine(t, last), ...describeRow(t, last)] }
  if (dropping) face.lines.push(t('picker.dropping'))
  if (!holdOf(last)) return { status: 'auto', ...face }
  return { status: 'held', ...face, detail: t('capsule.held', { effort: effortName(t, last.effort) }) }
}

/** `lastIsCurrent`: the last turn ran under these very choices, so its one-off effort is still the news. */
export function sessionFace(t: Translate, session: Session, standing: Standing, lastIsCurrent: boolean): Face {
  const { source, pick, once } = standing
  const last = session.rows.at(-1)
  const own = naming(t, { level: null, effort: session.ownEffort })
  const picked = (tier: Tier) =>
    session.model?.tiers === null ? { detail: t('capsule.unsupported') } : naming(t, sentOn(session.model, tier))

  if (source === 'off') return { status: 'off', word: t('capsule.off'), effort: own.effort, lines: [t('source.off')] }
  if (once) {
    const lines = [t('picker.onceStatus', { tier: t(`tier.${once}`) })]
    return { status: 'once', word: t('capsule.once'), ...picked(once), lines }
  }
  if (last?.source === 'once' && lastIsCurrent && ranOn(session.model, last)) {
    const lines = [sentLine(t, last), ...describeRow(t, last)]
    return { status: 'once', word: t('capsule.once'), ...naming(t, last), lines }
  }
  const word = t('capsule.manual')
  if (pick === 'own') return { status: 'menu', word, ...own, lines: [t('change.menu')] }
  if (pick) return { status: 'pick', word, ...picked(pick), lines: [t('change.pick', { to: t(`tier.${pick}`) })] }
  if (source === 'manual') {
    return {
      status: 'manual',
      word,
      bars: own.bars,
      effort: own.effort,
      lines: [t('picker.manualStatus', { effort: own.detail })],
    }
  }
  if (source !== 'explicit') return autoFace(t, session, standing.dropping)
  const detail = `${t('capsule.set')} · ${own.detail}`
  return { status: 'explicit', word: t('capsule.auto'), ...own, detail, lines: [t('change.explicit')] }
}

export const labelOf = ({ word, detail }: Pick<Face, 'word' | 'detail'>) => (detail ? `${word} · ${detail}` : word)

/** The labels that this model brings up in everyday use; the capsule is as wide as the widest. */
export function widestLabels(t: Translate, model: ModelView | null): string[] {
  const sent = tiers.map((tier) => sentOn(model, tier))
  const picks = model?.tiers === null ? [t('capsule.unsupported')] : sent.map((each) => sentName(t, each))
  const auto = [
    t('capsule.waiting'),
    ...sent.slice(1).map(({ effort }) => t('capsule.held', { effort: effortName(t, effort) })),
  ]
  return [
    t('capsule.failed'),
    ...auto.map((detail) => labelOf({ word: t('capsule.auto'), detail })),
    ...['manual', 'preview'].flatMap((word) => picks.map((detail) => labelOf({ word: t(`capsule.${word}`), detail }))),
  ]
}
