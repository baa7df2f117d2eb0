import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { useT } from '../app.ts'
import root from '../root.module.css'
import { Boundary } from './Boundary.tsx'
import css from './Popover.module.css'

export type PopoverControl = ReturnType<typeof usePopover>

/** Spread `triggerProps` on the button that opens the popover, or `anchorProps` on one that only sometimes does. */
export function usePopover() {
  const id = `ae-${useId().replaceAll(':', '')}`
  const [isOpen, setOpen] = useState(false)
  const anchorProps = { id: `${id}-trigger`, style: { anchorName: `--${id}` } }
  const triggerProps = {
    ...anchorProps,
    'aria-haspopup': 'dialog',
    'aria-expanded': isOpen,
    // Tells the browser that a click here is no click outside, and that Tab leads from here into the popover.
    popovertarget: id,
    onClick(event: MouseEvent) {
      event.preventDefault()
      setOpen(!isOpen)
    },
  } as const
  return { id, isOpen, setOpen, anchorProps, triggerProps }
}

interface Props {
  control: PopoverControl
  label: string
  /** The side of the anchor that it lines up with. */
  align?: 'start' | 'end'
  children: ReactNode
}

function OpenPopover({ control: { id, setOpen }, label, align = 'start', children }: Props) {
  const { language } = useT()
  const card = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = card.current!
    const trigger = document.getElementById(`${id}-trigger`)!
    element.showPopover({ source: trigger })
    // Not the first control, where a stray Space would flip the mode.
    element.focus({ preventScroll: true })
    element.addEventListener('toggle', (event) => event.newState === 'closed' && setOpen(false))
    return () => {
      if (element.contains(document.activeElement)) trigger.focus({ preventScroll: true })
    }
  }, [id, setOpen])

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return
    // The host would take it too: twice stops the running turn.
    event.stopPropagation()
    const isTaken = event.defaultPrevented || event.nativeEvent.isComposing
    event.preventDefault()
    if (!isTaken) setOpen(false)
  }

  return (
    <div className={root.root} lang={language} data-auto-effort>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape closes a dialog */}
      <div
        ref={card}
        id={id}
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        className={css.popover}
        data-align={align}
        style={{ positionAnchor: `--${id}` }}
        onKeyDown={closeOnEscape}
        // React events cross the portal, and the composer answers a press on its card by taking the focus.
        onMouseDown={(event) => event.stopPropagation()}
        {...{ popover: 'auto' }}
      >
        <Boundary>{children}</Boundary>
      </div>
    </div>
  )
}

/** The host's menu card. The browser places it, keeps it on top, and closes it on a click outside. */
export const Popover = (props: Props) => props.control.isOpen && createPortal(<OpenPopover {...props} />, document.body)
