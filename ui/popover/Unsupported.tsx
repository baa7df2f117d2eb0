import type { ModelView } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'

const lines = 'reasoningEfforts:\n  low: low\n  high: high\n  max: max'

export function Unsupported({ model }: { model: ModelView }) {
  const t = useT()
  return (
    <Notice>
      <p>{t('popover.unsupported', { name: model.name, model: model.model })}</p>
      <pre className="ae-snippet">{lines}</pre>
      <p>{t('popover.unsupportedValues')}</p>
    </Notice>
  )
}
