import {
  describeChange,
  describeCourse,
  effortName,
  sentName,
  summarize,
  summarizePreview,
} from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import type { Preview, RunningTurn } from '../../server/contract/routes.ts'
import type { EffortChoice, Source } from '../../server/contract/row.ts'
import { holdOf } from '../../server/contract/stretches.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { describeFailure, type Failure } from '../api.ts'
import { barsOf } from '../shared/Effort.tsx'
import { describeNext, pricedRoute } from '../shared/next.ts'
import type { Session } from '../store/session.ts'
import type { LoadedPreview } from '../store/usePreview.ts'
import { describePreviewFailure, previewRemarks } from '../why/remarks.ts'

/** The server's decision as the capsule shows it: `word · detail`, and the tooltip's lines. */
export interface CapsuleView {
  /** `auto` is drawn in the accent colour, `idle` faintly, and `error` with a warning sign. */
  tone: 'auto' | 'manual' | 'idle' | 'error'
  /** What the label is about, where it names an effort. */
  about?: 'draft' | 'next' | 'running' | 'last'
  word: string
  detail?: string
  bars?: Tier | null
  /** The effort to compare the host's model chip with. */
  effort?: string | null
  lines: string[]
}

const WORDS = {
  auto: 'auto',
  fault: 'auto',
  explicit: 'auto',
  parent: 'auto',
  hurry: 'hurry',
  once: 'once',
  pick: 'manual',
  menu: 'manual',
  manual: 'manual',
  env: 'env',
  off: 'off',
} as const satisfies Record<Source, string>

const isUnsupported = ({ changes }: EffortChoice) => changes.some(({ kind }) => kind === 'unsupported')

function labelFor(t: Translate, choice: EffortChoice): Omit<CapsuleView, 'lines'> {
  const { source, effort } = choice
  const word = t(`capsule.${WORDS[source]}`)
  if (source === 'off') return { tone: 'idle', word }
  if (source === 'fault') return { tone: 'error', word, detail: t('capsule.fault') }
  if (isUnsupported(choice)) return { tone: 'idle', word, detail: t('capsule.unsupported') }
  const name = { effort: effortName(t, effort) }
  const named = { word, bars: barsOf(choice), effort }
  if (source === 'explicit') return { ...named, tone: 'idle', detail: t('capsule.set', name) }
  const detail = holdOf(choice) ? t('capsule.held', name) : sentName(t, choice)
  return { ...named, tone: WORDS[source] === 'auto' ? 'auto' : 'manual', detail }
}

function draftView(t: Translate, preview: Preview): CapsuleView {
  const label = labelFor(t, preview)
  const word = label.tone === 'auto' ? t('capsule.preview') : label.word
  return { ...label, word, about: 'draft', lines: [summarizePreview(t, preview), ...previewRemarks(t, preview)] }
}

function runningView(t: Translate, session: Session, { turn, sent, next }: RunningTurn): CapsuleView {
  const row = session.rows.findLast((each) => each.turn === turn)
  const view = { ...labelFor(t, next), about: 'running' as const }
  const lines = row ? [summarize(t, row), ...describeCourse(t, row).slice(0, -1)] : []
  if (!sent || sent.effort === next.effort) return { ...view, lines }
  const [from, to] = [effortName(t, sent.effort), effortName(t, next.effort)]
  const cause = next.changes.slice(-1).map((change) => describeChange(t, change, pricedRoute(session)))
  return {
    ...view,
    detail: `${from} → ${to}`,
    effort: sent.effort,
    lines: [t('capsule.switching', { from, to }), ...cause],
  }
}

/** With no draft to judge, auto has nothing to promise, so it tells of the last turn. */
function autoView(t: Translate, { rows, view }: Session): CapsuleView {
  const last = rows.slice(-1).find(({ turn, source }) => turn === view?.lastAutomatic || source === 'fault')
  const lines = [t(view?.dropping ? 'changed.drop' : 'capsule.autoHint')]
  if (!last) return { tone: 'auto', word: t('capsule.auto'), lines }
  // A hold that no longer applies is left out of the label.
  const label = labelFor(t, view?.hold ? last : { ...last, changes: [] })
  return { ...label, about: 'last', lines: [summarize(t, last), ...lines] }
}

function sessionView(t: Translate, session: Session): CapsuleView {
  const { view } = session
  if (!view) return { tone: 'error', word: t('capsule.fault'), lines: [] }
  const { running, next, once } = view
  if (running) {
    const shown = runningView(t, session, running)
    return once && next ? { ...shown, lines: [...shown.lines, ...describeNext(t, session, next)] } : shown
  }
  return next ? { ...labelFor(t, next), about: 'next', lines: describeNext(t, session, next) } : autoView(t, session)
}

export function failureView(t: Translate, failure: Failure): CapsuleView {
  const word = t(failure.kind === 'offline' || failure.kind === 'refused' ? `link.${failure.kind}` : 'link.error')
  return { tone: 'error', word, lines: [describeFailure(t, failure)] }
}

export function capsuleView(t: Translate, session: Session, preview: LoadedPreview | null): CapsuleView {
  if (preview?.value && !preview.value.isCommand) return draftView(t, preview.value)
  if (preview?.failure) {
    return { tone: 'idle', word: t('capsule.noPreview'), lines: [describePreviewFailure(t, preview.failure)] }
  }
  const isAwaited = preview && !preview.value && session.view?.next === null
  if (!isAwaited) return sessionView(t, session)
  return { tone: 'auto', about: 'draft', word: t('capsule.preview'), detail: '…', lines: [t('capsule.previewing')] }
}

export const labelOf = ({ word, detail }: CapsuleView): string => (detail ? `${word} · ${detail}` : word)
