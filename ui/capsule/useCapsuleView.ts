import { describeChange, effortName } from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import { useAppStore, useT } from '../app.ts'
import { pricedRoute } from '../shared/next.ts'
import { useHasLasted } from '../shared/timers.ts'
import { type Session, usePendingEdit, useSession } from '../store/session.ts'
import type { LoadedPreview } from '../store/usePreview.ts'
import { type CapsuleView, capsuleView, failureView } from './view.ts'

/** Most saves take less, and "Saving…" would only flicker. */
const SLOW_SAVE_MS = 300

function troubleLines(t: Translate, session: Session): string[] {
  const { faults, problems } = session.state
  return [
    ...faults.slice(-1).map((fault) => describeChange(t, { kind: 'fault', ...fault }, pricedRoute(session))),
    ...(problems > 0 ? [t('popover.problems', { count: problems })] : []),
  ]
}

function chipLines(t: Translate, { effort }: CapsuleView, chipEffort: string | null | undefined): string[] {
  const disagrees = effort && chipEffort && effort !== chipEffort
  return disagrees ? [t('capsule.chipDiffers', { chip: effortName(t, chipEffort) })] : []
}

export function useCapsuleView(sessionId: string, preview: LoadedPreview | null, chipEffort?: string | null) {
  const t = useT()
  const { value: session, failure } = useSession(sessionId)
  const hasFailed = useAppStore((store) => store.lastChanges[sessionId]?.failure !== undefined)
  const isPending = Object.keys(usePendingEdit(sessionId)).length > 0
  const isSlow = useHasLasted(isPending, SLOW_SAVE_MS)

  function currentView(): CapsuleView {
    if (isSlow) return { tone: 'idle', word: t('common.saving'), lines: [t('capsule.savingHint')] }
    if (failure) return failureView(t, failure)
    if (hasFailed) return { tone: 'error', word: t('capsule.failed'), lines: [t('changed.failed')] }
    if (!session) return { tone: 'idle', word: '…', lines: [t('common.loading')] }
    const view = capsuleView(t, session, preview)
    return { ...view, lines: [...view.lines, ...chipLines(t, view, chipEffort), ...troubleLines(t, session)] }
  }

  return { view: currentView(), isPending }
}
