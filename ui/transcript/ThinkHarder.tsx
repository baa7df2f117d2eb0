import { useState } from 'react'
import { effortName } from '../../locale/explain.ts'
import { useActions, useT } from '../app.ts'
import type { HostServices } from '../host/services.ts'
import { Icon } from '../shared/Icon.tsx'
import frame from '../shared/Popover.module.css'
import { Popover, usePopover } from '../shared/Popover.tsx'
import { DECISIONS } from '../store/queries.ts'
import type { Session } from '../store/session.ts'
import css from './ReplyActions.module.css'

/** It goes through the command, because a session that is only being viewed has no agent for a route to use. */
export function ThinkHarder({ session: { id, state, view }, services }: { session: Session; services: HostServices }) {
  const t = useT()
  const { refresh } = useActions()
  const popover = usePopover()
  const [isSending, setSending] = useState(false)
  const [error, setError] = useState<string | null>(null)
  const redo = view?.redo
  const refusal = redo && 'refusal' in redo ? redo.refusal : null
  // With the plugin off, or no reply to go on, there is nothing to offer.
  if (!redo || refusal === 'off' || refusal === 'no-turn') return null

  async function send() {
    if (isSending) return
    setSending(true)
    const cause = await services.runCommand(id, `/${state.command} redo`)
    await refresh(DECISIONS)
    setSending(false)
    setError(cause)
    popover.setOpen(cause !== null)
  }

  const hint = 'effort' in redo ? t('redo.hint', { effort: effortName(t, redo.effort) }) : t(`redo.${refusal!}`)
  return (
    <>
      <button
        type="button"
        className={css.action}
        title={hint}
        aria-disabled={refusal !== null}
        aria-busy={isSending}
        {...popover.anchorProps}
        onClick={refusal ? () => popover.setOpen(true) : send}
      >
        <Icon name="deeper" />
        <span>{t('redo.name')}</span>
        {refusal === 'top' && <small>{t('redo.atTop')}</small>}
      </button>
      <Popover control={popover} label={t('redo.name')}>
        <p className={`${frame.body} ${css.refusal}`} role="alert">
          {refusal ? hint : t('redo.failed', { cause: error })}
        </p>
      </Popover>
    </>
  )
}
