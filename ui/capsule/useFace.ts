import { useState } from 'react'
import { useAppStore, useT } from '../app.ts'
import { isUnderpowered } from '../shared/advice.ts'
import { useSessionData, useStanding } from '../store/hooks.ts'
import { type Face, previewFace, sessionFace } from './face.ts'
import type { Preview } from './usePreview.ts'

/** False from when the user changes their choices until the next turn. */
function useLastIsCurrent(choices: string | null, lastTurn: number | undefined, isAuto: boolean): boolean {
  const [since, setSince] = useState<{ choices: string | null; turn?: number }>({ choices: null })
  // On the first sight of a session the order is unknown; only in auto can no later choice be hidden by it.
  if (since.choices !== choices) setSince({ choices, turn: since.choices === null && isAuto ? undefined : lastTurn })
  return since.turn !== lastTurn
}

export function useFace(sessionId: string, preview: Preview | null): Face {
  const t = useT()
  const link = useAppStore((store) => store.link)
  const failed = useAppStore((store) => store.failure !== null)
  const remote = useAppStore((store) => store.judgeUrl !== '')
  const session = useSessionData(sessionId)
  const standing = useStanding(sessionId)
  const { source, pick, once } = standing
  const lastIsCurrent = useLastIsCurrent(
    session ? `${source} ${pick}` : null,
    session?.rows.at(-1)?.turn,
    source === 'auto',
  )

  if (failed) return { status: 'failed', word: t('capsule.failed'), warns: true, lines: [t('capsule.failedHint')] }
  if (link === 'offline' || link === 'refused') {
    return { status: link, word: t(`link.${link}`), warns: true, lines: [t(`link.${link}Help`)] }
  }
  if (!session) return { status: 'waiting', word: '…', lines: [t('common.loading')] }
  const marked = preview?.row?.changes.some((change) => change.kind === 'marker')
  const judged = source === 'auto' && !once
  const face = sessionFace(t, session, standing, lastIsCurrent)
  if (isUnderpowered(standing, preview?.row)) {
    return { ...face, warns: true, lines: [t('capsule.underpowered'), ...face.lines] }
  }
  const previews = preview && session.model?.tiers !== null && (judged || marked)
  return previews ? { ...previewFace(t, preview, remote), effort: face.effort } : face
}
