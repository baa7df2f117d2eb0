import { useState } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'

const lines = 'reasoningEfforts:\n  low: low\n  high: high\n  max: max'

export function Unsupported({ model }: { model: ModelView }) {
  const t = useT()
  const [outcome, setOutcome] = useState<'copy' | 'copied' | 'copyFailed'>('copy')

  async function copy() {
    try {
      await navigator.clipboard.writeText(lines)
      setOutcome('copied')
    } catch {
      // A page served over plain http to another machine has no clipboard.
      setOutcome('copyFailed')
    }
  }

  return (
    <Notice>
      <p>{t('popover.unsupported', { name: model.name, model: model.model })}</p>
      <div className="ae-snippet">
        <pre>{lines}</pre>
        <Button variant="link" aria-live="polite" onClick={copy}>
          {t(`popover.${outcome}`)}
        </Button>
      </div>
      <p>{t('popover.unsupportedValues')}</p>
    </Notice>
  )
}
