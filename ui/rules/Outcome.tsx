import { useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import css from './rules.module.css'
import type { Edits } from './useEdits.ts'

/** What became of the last change. The region is always there, or screen readers would miss its first message. */
export function Outcome({ edits: { message, undo, error } }: { edits: Edits }) {
  const t = useT()
  return (
    <div className={css.outcome} role="status">
      {error && <Notice tone="error">{error}</Notice>}
      {message && (
        <Notice icon="check" action={{ label: t('rules.undo'), run: undo }}>
          {message}
        </Notice>
      )}
    </div>
  )
}
