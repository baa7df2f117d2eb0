import { useAppStore, useT } from '../app.ts'
import { describeChange } from '../why/describe.ts'

interface Props {
  id: string
  lines: string[]
  /** What a click on the capsule does, if it flips the mode. */
  action: 'toAuto' | 'toManual' | 'toResume' | false
}

export function Tooltip({ id, lines, action }: Props) {
  const t = useT()
  const fault = useAppStore((store) => store.faults.at(-1))
  const problems = useAppStore((store) => store.problems)
  const shown = new Set(lines)
  if (action && fault) shown.add(describeChange(t, { kind: 'fault', ...fault }))
  if (action && problems > 0) shown.add(t('popover.problems', { count: problems }))
  return (
    <div id={id} role="tooltip" className="ae-tooltip">
      {[...shown].map((line) => (
        <p key={line}>{line}</p>
      ))}
      {action && <p data-action>{t(`capsule.${action}`)}</p>}
    </div>
  )
}
