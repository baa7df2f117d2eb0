import type { ModelView, Row, Source, Tier } from '../../server/http/wire.ts'
import { barsOf, effortName, type Sent, sentName, sentOn, tiers } from '../shared/tiers.ts'
import { holdOf } from '../shared/advice.ts'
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
  /** While the next preview is awaited: the detail that is fading out. */
  fading?: string
  bars?: Tier | null
  /** Shows a warning sign in place of the bars. */
  warns?: boolean
  /** The effort in force, as the model knows it; never a preview's. */
  effort?: string | null
  lines: string[]
}

const ranOn = (model: ModelView | null, row: Row) =>
  !model || (model.provider === row.provider && model.model === row.model)

const naming = (t: Translate, sent: Sent) => ({ detail: sentName(t, sent), bars: barsOf(sent), effort: sent.effort })

const sentLine = (t: Translate, row: Row) =>
  t('capsule.lastSent', { effort: effortName(t, row.effort), model: row.model })

const turnLines = (t: Translate, row: Row) => [sentLine(t, row), ...describeRow(t, row)]

const detailOf = (t: Translate, row: Row) =>
  holdOf(row) ? t('capsule.held', { effort: effortName(t, row.effort) }) : sentName(t, row)

/** `remote`: a remote judge will have the last word, and it is never shown a draft. */
export function previewFace(t: Translate, { row, fresh }: Preview, remote: boolean): Face {
  const word = t(row?.source === 'once' ? 'capsule.once' : 'capsule.preview')
  if (!row || !fresh) {
    return {
      status: 'preview',
      word,
      detail: '…',
      fading: row ? detailOf(t, row) : '',
      lines: [t('capsule.previewing')],
    }
  }
  const lines = [t('capsule.wouldGet', { effort: effortName(t, row.effort) }), ...describeRow(t, row)]
  if (remote && row.source === 'auto') lines.push(t('capsule.remoteDecides'))
  return { status: 'preview', word, detail: detailOf(t, row), bars: barsOf(row), lines }
}

/** In auto, the last turn, if it still speaks for this mode and model. */
function autoFace(t: Translate, { rows, model }: Session, dropping: boolean): Face {
  const word = t('capsule.auto')
  const last = rows.at(-1)
  if (model ? !model.tiers : last?.note === 'unsupported') {
    return { status: 'unsupported', word, detail: t('capsule.unsupported'), lines: [t('change.unsupported')] }
  }
  if (last?.source === 'fault') {
    return { status: 'fault', word, detail: t('capsule.fault'), warns: true, lines: turnLines(t, last) }
  }
  if (!last || !ranOn(model, last) || (last.source !== 'auto' && last.source !== 'parent')) {
    const lines = [t('capsule.waitingHint'), ...(last ? [sentLine(t, last)] : [])]
    return { status: 'waiting', word, detail: t('capsule.waiting'), lines }
  }
  const lines = [...turnLines(t, last), ...(dropping ? [t('picker.dropping')] : [])]
  return { status: holdOf(last) ? 'held' : 'auto', word, ...naming(t, last), detail: detailOf(t, last), lines }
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
    return { status: 'once', word: t('capsule.once'), ...naming(t, last), lines: turnLines(t, last) }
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

type Label = Pick<Face, 'word' | 'detail'>

export const labelOf = ({ word, detail }: Label) => (detail ? `${word} · ${detail}` : word)

/** The labels that this model brings up in everyday use; the capsule is as wide as the widest. */
export function everydayLabels(t: Translate, model: ModelView | null): Label[] {
  const sent = tiers.map((tier) => sentOn(model, tier))
  const picks = model?.tiers === null ? [t('capsule.unsupported')] : sent.map((each) => sentName(t, each))
  const held = sent.slice(1).map(({ effort }) => t('capsule.held', { effort: effortName(t, effort) }))
  const under = (word: string, details: string[]) => details.map((detail) => ({ word: t(`capsule.${word}`), detail }))
  return [
    { word: t('capsule.manual') },
    ...under('auto', [t('capsule.waiting')]),
    ...under('manual', picks),
    ...under('preview', [...picks, ...held]),
  ]
}
