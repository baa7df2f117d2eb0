import { useEffect } from 'react'
import { formatTime } from '../../locale/format.ts'
import type { State } from '../../server/contract/routes.ts'
import { useActions, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { usePanelState } from './hooks.ts'
import css from './panel.module.css'

export type Asked = NonNullable<State['opinion']>['by']

/** In seconds; null unless `asked` gives the second opinion, and is paused. */
function usePausedUntil(asked: Asked): number | null {
  const opinion = usePanelState()?.opinion
  return opinion?.by === asked ? opinion.pausedUntil : null
}

const RECHECK_MS = 2000

/** For the head of a card, where it shows also while the card is folded. */
export function PausedTag({ asked }: { asked: Asked }) {
  const t = useT()
  const { refresh } = useActions()
  const until = usePausedUntil(asked)
  useEffect(() => {
    if (until === null) return undefined
    // An interval, because the host's clock may run behind this one.
    const timer = setInterval(() => refresh(), Math.max(until * 1000 - Date.now(), 0) + RECHECK_MS)
    return () => clearInterval(timer)
  }, [until, refresh])
  return until === null ? null : (
    <span className={css.tag} data-tone="warning">
      {t('settings.opinion.paused')}
    </span>
  )
}

export function PausedNotice({ asked }: { asked: Asked }) {
  const t = useT()
  const until = usePausedUntil(asked)
  if (until === null) return null
  return <Notice icon="pause">{t('settings.opinion.pausedUntil', { time: formatTime(t, until) })}</Notice>
}
