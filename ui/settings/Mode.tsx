import { useAppStore, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Switch } from '../shared/Switch.tsx'
import { useStanding, useSteer } from '../store/hooks.ts'
import { explainFailure } from './explain.ts'
import { Field } from './Field.tsx'

/** The mode that the capsule flips. The setting of that name is only the first mode, which a saved one outranks. */
export function Mode() {
  const t = useT()
  const steer = useSteer()
  const { mode } = useStanding('')
  const failure = useAppStore((store) => store.failure)
  return (
    <Field
      name="mode"
      renderControl={(field) => (
        <Switch {...field} checked={mode === 'auto'} onChange={(on) => steer({ mode: on ? 'auto' : 'manual' })} />
      )}
    >
      {failure && <Notice tone="error">{t('settings.notSaved', { cause: explainFailure(t, failure) })}</Notice>}
    </Field>
  )
}
