import { useState } from 'react'
import { describeChange } from '../../locale/explain.ts'
import { formatTime } from '../../locale/format.ts'
import { useT } from '../app.ts'
import { pricedRoute } from '../shared/next.ts'
import { Notice } from '../shared/Notice.tsx'
import type { Session } from '../store/session.ts'

/** The newest alone at first: twenty faults would bury the history. */
function Faults({ session }: { session: Session }) {
  const t = useT()
  const { faults } = session.state
  const [showsAll, showAll] = useState(false)
  const fold = {
    label: t(showsAll ? 'popover.fewer' : 'popover.more', { more: faults.length - 1 }),
    run: () => showAll(!showsAll),
  }
  return (
    <Notice tone="warning" action={faults.length > 1 ? fold : undefined}>
      {(showsAll ? faults.toReversed() : faults.slice(-1)).map((fault) => (
        <p key={`${fault.part} ${fault.ts} ${fault.detail}`}>
          {describeChange(t, { kind: 'fault', ...fault }, pricedRoute(session))} · {formatTime(t, fault.ts)}
        </p>
      ))}
    </Notice>
  )
}

/** This session's faults, the settings that were ignored, and a clash with another plugin. */
export function Troubles({ session, onSettings }: { session: Session; onSettings(): void }) {
  const t = useT()
  const { faults, problems, command } = session.state
  return (
    <>
      {faults.length > 0 && <Faults session={session} />}
      {problems > 0 && (
        <Notice tone="warning" action={{ label: t('popover.review'), run: onSettings }}>
          {t('popover.problems', { count: problems })}
        </Notice>
      )}
      {command !== 'effort' && <Notice>{t('popover.commandTaken', { command })}</Notice>}
    </>
  )
}
