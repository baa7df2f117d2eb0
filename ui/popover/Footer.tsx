import { useEffect, useState } from 'react'
import type { SessionView } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { formatDuration } from '../shared/format.ts'
import { Icon } from '../shared/Icon.tsx'
import { isPlainRemote } from '../shared/remote.ts'

const minuteMs = 60_000
const tickMs = 15_000

function Period({ sessionId, period }: { sessionId: string; period: NonNullable<SessionView['period']> }) {
  const t = useT()
  const refresh = useAppStore((store) => store.refresh)
  const [now, setNow] = useState(Date.now)
  const { name, until, cap } = period
  const leftMs = until === null ? null : until * 1000 - now
  const over = leftMs !== null && leftMs <= 0

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), tickMs)
    return () => clearInterval(timer)
  }, [])
  useEffect(() => {
    if (over) void refresh(sessionId)
  }, [over, refresh, sessionId])

  const left = leftMs === null ? null : formatDuration(t, Math.max(leftMs, minuteMs))
  return (
    <p>
      <Icon name="clock" />
      <span>
        {t(left === null ? 'popover.periodForced' : 'popover.period', { period: t(`period.${name}`), left })}
        {name === 'peak' && cap && cap !== 'max' && ` · ${t('popover.capped', { tier: t(`tier.${cap}`) })}`}
      </span>
    </p>
  )
}

function RemoteJudge({ url }: { url: string }) {
  const t = useT()
  const plain = isPlainRemote(url)
  return (
    <p data-warning={plain}>
      <Icon name={plain ? 'warning' : 'info'} />
      {/* The host alone: the rest of the address may hold a key. */}
      <span>{t(plain ? 'popover.remotePlain' : 'popover.remote', { host: new URL(url).host })}</span>
    </p>
  )
}

export function Footer({ sessionId }: { sessionId: string }) {
  const period = useAppStore((store) => store.sessions[sessionId]?.period)
  const judgeUrl = useAppStore((store) => store.judgeUrl)
  if (!period && !judgeUrl) return null
  return (
    <div className="ae-footer">
      {period && <Period sessionId={sessionId} period={period} />}
      {judgeUrl && <RemoteJudge url={judgeUrl} />}
    </div>
  )
}
