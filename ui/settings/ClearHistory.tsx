import { useContext, useRef, useState } from 'react'
import { describeFailure, type Reply } from '../api.ts'
import { useActions, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import text from '../shared/text.module.css'
import css from './field.module.css'
import { PanelSession } from './hooks.ts'

/** The question opens at the foot of the panel, out of sight; and Cancel is the safe place for a second Enter. */
const focusCancel = (question: HTMLElement | null) => question?.querySelector('button')?.focus()

export function ClearHistory() {
  const t = useT()
  const { write } = useActions()
  const sessionId = useContext(PanelSession)
  const row = useRef<HTMLDivElement>(null)
  const [step, setStep] = useState<'idle' | 'asking' | Reply<object>>('idle')

  function close() {
    setStep('idle')
    row.current?.querySelector('button')?.focus()
  }

  async function clear(session?: string) {
    close()
    setStep(await write<object>('history/clear', { session }))
  }

  return (
    <div className={css.field} ref={row}>
      <div>
        <div className={css.name}>{t('settings.history.label')}</div>
        <p className={text.hint}>{t('settings.history.hint')}</p>
      </div>
      <Button variant="danger" aria-expanded={step === 'asking'} onClick={() => setStep('asking')}>
        {t('settings.history.clear')}
      </Button>
      {step === 'asking' && (
        <div className={css.note} role="group" aria-label={t('settings.history.clear')} ref={focusCancel}>
          <Notice tone="warning">
            <p>{t('settings.history.goes')}</p>
            <p>{t('settings.history.stays')}</p>
          </Notice>
          <Button variant="outline" onClick={close}>
            {t('common.cancel')}
          </Button>
          {sessionId && (
            <Button variant="danger" onClick={() => clear(sessionId)}>
              {t('settings.history.session')}
            </Button>
          )}
          <Button variant="danger" onClick={() => clear()}>
            {t('settings.history.all')}
          </Button>
        </div>
      )}
      <div className={css.note} role="status">
        {typeof step === 'object' &&
          (step.ok ? (
            <Notice icon="check">{t('settings.history.cleared')}</Notice>
          ) : (
            <Notice tone="error">{t('settings.history.failed', { cause: describeFailure(t, step) })}</Notice>
          ))}
      </div>
    </div>
  )
}
