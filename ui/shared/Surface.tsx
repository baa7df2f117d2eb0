import * as Popover from '@radix-ui/react-popover'
import type { ReactNode } from 'react'
import { useLanguage } from '../app.ts'
import { Boundary } from './Boundary.tsx'

/** Radix would focus the first control, where a stray Space flips the mode. */
function focusSurface(event: Event) {
  event.preventDefault()
  ;(event.target as HTMLElement).focus({ preventScroll: true })
}

/** The host's menu card, as the content of the surrounding `Popover.Root`. */
export function Surface({ label, align, children }: { label: string; align: 'start' | 'center'; children: ReactNode }) {
  const language = useLanguage()
  return (
    <Popover.Portal>
      <Popover.Content
        className="ae ae-surface"
        lang={language}
        aria-label={label}
        side="top"
        align={align}
        sideOffset={8}
        collisionPadding={12}
        onOpenAutoFocus={focusSurface}
        // Escape in an input method cancels the composition only.
        onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
      >
        <Boundary>{children}</Boundary>
      </Popover.Content>
    </Popover.Portal>
  )
}
