import { useState } from 'react'
import { useAppStore, useLanguage, useT } from '../app.ts'
import { formatTime } from '../shared/format.ts'
import { Notice } from '../shared/Notice.tsx'
import { describeChange } from '../why/describe.ts'

/** The newest alone at first: twenty faults would bury the history. */
function Faults() {
  const t = useT()
  const language = useLanguage()
  const faults = useAppStore((store) => store.faults)
  const [all, showAll] = useState(false)
  if (faults.length === 0) return null
  const fold = {
    label: t(all ? 'popover.fewer' : 'popover.more', { more: faults.length - 1 }),
    run: () => showAll(!all),
  }
  return (
    <Notice tone="warning" action={faults.length > 1 ? fold : undefined}>
      {(all ? faults.toReversed() : faults.slice(-1)).map((fault) => (
        <p key={`${fault.part} ${fault.ts} ${fault.detail}`}>
          {describeChange(t, { kind: 'fault', ...fault })} · {formatTime(language, fault.ts)}
        </p>
      ))}
    </Notice>
  )
}

/** The server's faults and the settings that it had to ignore. */
export function Troubles({ onSettings }: { onSettings(): void }) {
  const t = useT()
  const problems = useAppStore((store) => store.problems)
  return (
    <>
      <Faults />
      {problems > 0 && (
        <Notice tone="warning" action={{ label: t('popover.review'), run: onSettings }}>
          {t('popover.problems', { count: problems })}
        </Notice>
      )}
    </>
  )
}
