import { useState } from 'react'
import { formatDuration, formatTime } from '../../locale/format.ts'
import type { SessionView, State } from '../../server/contract/routes.ts'
import { useActions, useT } from '../app.ts'
import { Icon } from '../shared/Icon.tsx'
import { isPlainRemote } from '../shared/remote.ts'
import { useInterval } from '../shared/timers.ts'
import { DECISIONS } from '../store/queries.ts'
import type { Session } from '../store/session.ts'
import css from './Panel.module.css'

const MINUTE_MS = 60_000
const TICK_MS = 15_000

function Period({ period: { name, until, cap }, now }: { period: NonNullable<SessionView['period']>; now: number }) {
  const t = useT()
  const left = until === null ? null : formatDuration(t, Math.max(until * 1000 - now, MINUTE_MS))
  return (
    <p>
      <Icon name="clock" />
      <span>
        {t(left === null ? 'footer.periodForced' : 'footer.period', { period: t(`period.${name}`), left })}
        {name === 'peak' && cap && cap !== 'max' && ` · ${t('footer.capped', { tier: t(`tier.${cap}`) })}`}
      </span>
    </p>
  )
}

function Opinion({ state: { opinion, judgeUrl } }: { state: State }) {
  const t = useT()
  if (!opinion) return null
  const { by, pausedUntil } = opinion
  const isPlain = by === 'remote' && isPlainRemote(judgeUrl)
  // The host alone: the rest of the address may hold a key.
  const host = by === 'remote' && new URL(judgeUrl).host
  const isWarning = isPlain || pausedUntil !== null
  return (
    <p data-warning={isWarning}>
      <Icon name={isWarning ? 'warning' : 'info'} />
      <span>
        {t(isPlain ? 'footer.remotePlain' : `footer.${by}`, { host })}
        {pausedUntil !== null && t('footer.paused', { time: formatTime(t, pausedUntil) })}
      </span>
    </p>
  )
}

export function Footer({ session: { view, state } }: { session: Session }) {
  const { refresh } = useActions()
  const [now, setNow] = useState(Date.now)
  useInterval(TICK_MS, () => {
    setNow(Date.now())
    const ends = [view?.period?.until, state.opinion?.pausedUntil]
    if (ends.some((end) => end && end * 1000 <= Date.now())) void refresh(DECISIONS)
  })
  if (!view?.period && !state.opinion) return null
  return (
    <div className={css.footer}>
      {view?.period && <Period period={view.period} now={now} />}
      <Opinion state={state} />
    </div>
  )
}
