import type { ReactNode } from 'react'
import css from './Fold.module.css'
import { Icon } from './Icon.tsx'

/** Details that most people do not need, closed at first. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  return (
    <details className={css.fold}>
      <summary>
        <Icon name="right" />
        {summary}
      </summary>
      {children}
    </details>
  )
}
