import { useAppStore, useLanguage, useT } from '../app.ts'
import { formatTime } from '../shared/format.ts'
import { Notice } from '../shared/Notice.tsx'
import { describeChange } from '../why/describe.ts'

/** The server's faults and the settings that it had to ignore. */
export function Troubles({ onSettings }: { onSettings(): void }) {
  const t = useT()
  const language = useLanguage()
  const faults = useAppStore((store) => store.faults)
  const problems = useAppStore((store) => store.problems)
  return (
    <>
      {faults.map((fault) => (
        <Notice key={`${fault.part} ${fault.ts} ${fault.detail}`} tone="warning">
          {describeChange(t, { kind: 'fault', ...fault })} · {formatTime(language, fault.ts)}
        </Notice>
      ))}
      {problems > 0 && (
        <Notice tone="warning" action={{ label: t('popover.review'), run: onSettings }}>
          {t('popover.problems', { count: problems })}
        </Notice>
      )}
    </>
  )
}
