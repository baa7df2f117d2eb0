import type { Child } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Effort } from '../shared/Effort.tsx'

export function Children({ started }: { started: Child[] }) {
  const t = useT()
  return (
    <ul className="ae-children" aria-label={t('history.children')}>
      {started.map((child) => (
        <li key={child.session}>
          <span title={child.task}>{child.task || t('history.noText')}</span>{' '}
          <Effort level={null} effort={child.effort} />{' '}
          <small>
            {[t('history.child'), child.source !== 'auto' && t(`source.${child.source}`), child.model]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </li>
      ))}
    </ul>
  )
}
