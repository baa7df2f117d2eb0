import { effortName } from '../../locale/explain.ts'
import { holdOf } from '../../server/contract/stretches.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { type Message, useAdvice, useChangeMessage } from '../shared/messages.ts'
import { describeNext } from '../shared/next.ts'
import { Notice } from '../shared/Notice.tsx'
import { shortcut } from '../shared/shortcut.ts'
import { asSentences } from '../shared/text.ts'
import type { Session } from '../store/session.ts'
import css from './Panel.module.css'
import type { PageProps } from './Panel.tsx'

/** Who decides the next message, and the one click that changes it. */
function useStanding({ session, draft, onSettings }: PageProps): Message | null {
  const t = useT()
  const advice = useAdvice(session)
  const { view } = session
  if (!view) return null
  const { source, dropping, missTokens } = view
  // A marker in the draft outranks the picks.
  const next = draft?.source === 'once' ? draft : view.next
  const hold = draft ? holdOf(draft) : view.hold
  if (draft?.advice === 'max-once') return advice.maxOnce(draft)
  if (next) {
    const action = (source === 'off' || source === 'explicit') && { label: t('popover.openSettings'), run: onSettings }
    return { text: asSentences(t, describeNext(t, session, next)), ...(action && { action }) }
  }
  if (dropping)
    return { icon: 'check', text: t('changed.drop'), action: advice.action(t('common.cancel'), { drop: false }) }
  if (hold) return advice.hold(hold)
  return { text: t(Object.values(missTokens).some(Boolean) ? 'picker.cacheStatus' : 'picker.autoStatus') }
}

/** The host ignores a click on the ticked entry, and we cannot move the tick without picking for the user. */
function describeTick({ session: { view }, chipEffort }: PageProps, t: ReturnType<typeof useT>): string | null {
  const own = view?.next?.level === null && view.source !== 'off' ? view.next.effort : null
  if (!own || !chipEffort || own === chipEffort) return null
  return t('picker.staleTick', { chip: effortName(t, chipEffort), own: effortName(t, own) })
}

export function Status(props: PageProps) {
  const t = useT()
  const standing = useStanding(props)
  const tick = describeTick(props, t)
  if (!standing) return null
  const { text, ...notice } = standing
  return (
    <div className={css.status} role="status" tabIndex={-1}>
      <Notice {...notice}>{text}</Notice>
      {tick && <Notice tone="warning">{tick}</Notice>}
    </div>
  )
}

/** Undo takes the place of the shortcut's hint, so that a pick moves nothing under the pointer. */
export function ChangeLine({ session, hasShortcut }: { session: Session; hasShortcut: boolean }) {
  const t = useT()
  const change = useChangeMessage(session)
  if (change?.tone === 'error') {
    return (
      <Notice tone="error" action={change.action}>
        {change.text}
      </Notice>
    )
  }
  return (
    <div className={css.changeLine} tabIndex={-1}>
      <p aria-live="polite" title={change?.text}>
        {change?.text ?? (hasShortcut && <span>{t('shortcut.hint', { keys: shortcut.keys.join('') })}</span>)}
      </p>
      {change?.action && (
        <Button variant="link" onClick={change.action.run}>
          {change.action.label}
        </Button>
      )}
    </div>
  )
}
