import { type ReactNode, useState } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Icon } from '../shared/Icon.tsx'
import { Field } from './Field.tsx'
import { advanced, Fields, hasControl } from './groups.tsx'
import { useSettings, useText } from './store.ts'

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

function SavedValue({ name }: { name: string }) {
  const text = useText(name)
  return <Field name={name} renderControl={() => <code>{text || '–'}</code>} />
}

export function Advanced({ models }: { models?: ModelView[] }) {
  const t = useT()
  const { saved, problems } = useSettings(({ view }) => view!)
  const isIgnored = (key: string) => problems.some((problem) => problem.key === key && problem.origin === 'saved')
  const others = saved.filter((key) => !hasControl(key) && !isIgnored(key))
  return (
    <>
      <h3>{t('settings.advanced')}</h3>
      {Object.entries(advanced).map(([id, group]) => (
        <Card key={id} id={id} names={Object.keys(group)}>
          <Fields group={group} models={models} />
        </Card>
      ))}
      {others.length > 0 && (
        <Card id="others" names={others}>
          {others.map((name) => (
            <SavedValue key={name} name={name} />
          ))}
        </Card>
      )}
    </>
  )
}
