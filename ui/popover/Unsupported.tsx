import { useState } from 'react'
import type { ModelView, State } from '../../server/contract/routes.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import css from './Panel.module.css'

/** One line, so that it is right at whatever depth it is pasted. */
const LINE = 'reasoningEfforts: { low: low, high: high, max: max }'

export function Unsupported({ model, file }: { model: ModelView; file: State['hostSettings'] }) {
  const t = useT()
  const [outcome, setOutcome] = useState<'copy' | 'copied' | 'copyFailed'>('copy')

  async function copy() {
    try {
      await navigator.clipboard.writeText(LINE)
      setOutcome('copied')
    } catch {
      // A page served over plain http to another machine has no clipboard.
      setOutcome('copyFailed')
    }
  }

  return (
    <Notice>
      <p>{t('unsupported.cause', { name: model.name })}</p>
      <p>{t(file === 'settings.yaml' ? 'unsupported.inSettings' : 'unsupported.inPatch', model)}</p>
      <div className={css.snippet}>
        <code>{LINE}</code>
        <Button variant="link" aria-live="polite" onClick={copy}>
          {t(`unsupported.${outcome}`)}
        </Button>
      </div>
      <p>{t('unsupported.values')}</p>
    </Notice>
  )
}
