import { useState } from 'react'
import { defaults } from '../../server/contract/settings.ts'
import { useAppStore, useT } from '../app.ts'
import { Icon } from '../shared/Icon.tsx'
import text from '../shared/text.module.css'
import { ClearHistory } from './ClearHistory.tsx'
import type { FieldKey } from './Field.tsx'
import { type Group, type GroupName, groups, keysOf } from './groups.tsx'
import { useIsRefused, usePanelState, useReply } from './hooks.ts'
import css from './panel.module.css'
import { PausedTag } from './Paused.tsx'
import { textAt } from './values.ts'

/** Like a card of the host's Plugins page. Folded, it still tells of changed and of refused values. */
function Card({ id, keys = keysOf(groups[id]) }: { id: GroupName; keys?: FieldKey[] }) {
  const t = useT()
  const group: Group = groups[id]
  const count = useReply().saved.filter((key) => key in group).length
  const isRefused = useIsRefused(keys)
  const [isOpen, setOpen] = useState(isRefused)
  return (
    <details className={css.card} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          <b>{t(`settings.group.${id}.label`)}</b> <small>{t(`settings.group.${id}.hint`)}</small>
        </span>{' '}
        {id === 'opinion' && <PausedTag asked="model" />}
        {id === 'remote' && <PausedTag asked="remote" />}{' '}
        {(isRefused || count > 0) && (
          <span className={css.tag} data-tone={isRefused ? 'error' : undefined}>
            {t(isRefused ? 'settings.unsaved' : 'settings.changed', { count })}
          </span>
        )}
        <Icon name="down" />
      </summary>
      {isOpen &&
        keys.map((key) => {
          const Control = group[key]!
          return <Control key={key} name={key} />
        })}
    </details>
  )
}

/** The earlier plugins' keys that are set. One that is reset stays until the tab is left, so that the focus does too. */
function useEarlierKeys(): FieldKey[] {
  const { settings, saved } = useReply()
  const refusals = useAppStore((store) => store.refusals)
  const isSet = (key: FieldKey) =>
    saved.includes(key) || refusals[key] || textAt(settings, key) !== textAt(defaults, key)
  const [setAtFirst] = useState(() => keysOf(groups.earlier).filter(isSet))
  return keysOf(groups.earlier).filter((key) => isSet(key) || setAtFirst.includes(key))
}

const usual = (Object.keys(groups) as GroupName[]).filter((id) => id !== 'earlier')

export function Advanced() {
  const t = useT()
  const earlier = useEarlierKeys()
  const command = usePanelState()?.command ?? 'effort'
  return (
    <>
      <div className={css.cards}>
        {usual.map((id) => (
          <Card key={id} id={id} />
        ))}
        {earlier.length > 0 && <Card id="earlier" keys={earlier} />}
      </div>
      <ClearHistory />
      <p className={text.hint}>{t('settings.steering', { command })}</p>
    </>
  )
}
