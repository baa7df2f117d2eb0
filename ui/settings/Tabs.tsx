import { type KeyboardEvent, type ReactNode, useId } from 'react'
import css from './tabs.module.css'

interface Props<Name> {
  label: string
  tabs: { name: Name; label: ReactNode }[]
  chosen: Name
  onChoose(name: Name): void
  /** Stands at the far end of the row of tabs. */
  aside: ReactNode
  /** What the chosen tab holds. */
  children: ReactNode
}

/** Drawn like the tabs of the host's own Settings. */
export function Tabs<Name extends string>({ label, tabs, chosen, onChoose, aside, children }: Props<Name>) {
  const id = useId()

  function move(event: KeyboardEvent<HTMLElement>) {
    const at = tabs.findIndex(({ name }) => name === chosen)
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const { name } = tabs.at(to)!
    onChoose(name)
    document.getElementById(id + name)?.focus()
  }

  return (
    <>
      <div className={css.bar}>
        <div role="tablist" aria-label={label}>
          {tabs.map((tab) => (
            <button
              key={tab.name}
              id={id + tab.name}
              type="button"
              role="tab"
              aria-selected={tab.name === chosen}
              aria-controls={id}
              tabIndex={tab.name === chosen ? 0 : -1}
              onClick={() => onChoose(tab.name)}
              onKeyDown={move}
            >
              {tab.label}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + chosen} tabIndex={-1}>
        {children}
      </div>
    </>
  )
}
