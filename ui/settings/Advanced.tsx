import { type ReactNode, useState } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Icon } from '../shared/Icon.tsx'
import { advanced, Fields } from './groups.tsx'
import { useSettings } from './store.ts'

/** Like a card of the host's Plugins page. Folded, it still tells of changed and of refused values. */
function Card({ id, names, children }: { id: string; names: string[]; children: ReactNode }) {
  const t = useT()
  const changed = useSettings(({ view }) => names.filter((name) => view!.saved.includes(name)).length)
  const hasRefusal = useSettings(({ refusals }) => names.some((name) => refusals[name]))
  const [isOpen, setOpen] = useState(hasRefusal)
  return (
    <details className="ae-card" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          <b>{t(`settings.group.${id}.label`)}</b> <small>{t(`settings.group.${id}.hint`)}</small>
        </span>{' '}
        {(hasRefusal || changed > 0) && (
          <span className="ae-tag" data-refused={hasRefusal}>
            {t(hasRefusal ? 'settings.unsaved' : 'settings.changed', { changed })}
          </span>
        )}
        <Icon name="down" />
      </summary>
      {isOpen && children}
    </details>
  )
}

export function Advanced({ models }: { models?: ModelView[] }) {
  const t = useT()
  return (
    <>
      <h3>{t('settings.advanced')}</h3>
      {Object.entries(advanced).map(([id, group]) => (
        <Card key={id} id={id} names={Object.keys(group)}>
          <Fields group={group} models={models} />
        </Card>
      ))}
    </>
  )
}
