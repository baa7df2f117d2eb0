import { useRef, useState } from 'react'
import type { Reply } from '../api.ts'
import { useApp, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { explainFailure } from './explain.ts'

/** The question opens at the foot of the panel, out of sight; and Cancel is the safe place for a second Enter. */
const focusCancel = (question: HTMLElement | null) => question?.querySelector('button')?.focus()

export function ClearHistory({ sessionId }: { sessionId?: string }) {
  const t = useT()
  const { api, store } = useApp()
  const row = useRef<HTMLDivElement>(null)
  const [step, setStep] = useState<'idle' | 'asking' | Reply<object>>('idle')

  function close() {
    setStep('idle')
    row.current?.querySelector('button')?.focus()
  }

  async function clear(session?: string) {
    close()
    setStep(await api.clearHistory(session))
    store.getState().announce('settings')
  }

  return (
    <div className="ae-field" ref={row}>
      <div>
        <div className="ae-field-name">{t('settings.history.label')}</div>
        <p className="ae-hint">{t('settings.history.hint')}</p>
      </div>
      <Button variant="danger" aria-expanded={step === 'asking'} onClick={() => setStep('asking')}>
        {t('settings.history.clear')}
      </Button>
      {step === 'asking' && (
        <div className="ae-field-note" role="group" aria-label={t('settings.history.sure')} ref={focusCancel}>
          <Notice tone="warning">{t('settings.history.sure')}</Notice>
          <Button variant="outline" onClick={close}>
            {t('settings.history.cancel')}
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
      <div className="ae-field-note" role="status">
        {typeof step === 'object' &&
          (step.ok ? (
            <Notice icon="check">{t('settings.history.cleared')}</Notice>
          ) : (
            <Notice tone="error">{t('settings.history.failed', { cause: explainFailure(t, step) })}</Notice>
          ))}
      </div>
    </div>
  )
}
