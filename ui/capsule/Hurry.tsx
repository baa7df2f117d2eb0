import { useActions, useT } from '../app.ts'
import { Icon } from '../shared/Icon.tsx'
import { usePendingEdit } from '../store/session.ts'
import css from './Capsule.module.css'

/** `onGone` gives the focus somewhere to go, since the button goes once it has worked. */
export function Hurry({ sessionId, onGone }: { sessionId: string; onGone(): void }) {
  const t = useT()
  const { steer } = useActions()
  const isPending = usePendingEdit(sessionId).hurry === true
  return (
    <button
      type="button"
      className={css.hurry}
      aria-label={t('hurry.name')}
      title={t('hurry.hint')}
      aria-busy={isPending}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        if (currentTarget === document.activeElement) onGone()
        void steer(sessionId, { hurry: true })
      }}
    >
      <Icon name="hurry" />
      <span>{t('hurry.name')}</span>
    </button>
  )
}
