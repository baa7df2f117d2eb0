import { useActions, useAppStore, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Switch } from '../shared/Switch.tsx'
import { selectPending } from './edits.ts'
import { Field } from './Field.tsx'
import { usePanelState } from './hooks.ts'

/** The mode that the capsule flips. */
export function Mode() {
  const t = useT()
  const { edit } = useActions()
  const state = usePanelState()
  const mode = useAppStore((store) => selectPending(store, 'mode', 'mode')?.mode) ?? state?.mode
  const turn = (isOn: boolean) => edit('mode', { mode: isOn ? 'auto' : 'manual' })
  return (
    <Field name="mode" renderControl={(field) => <Switch {...field} checked={mode === 'auto'} onChange={turn} />}>
      {state?.env && <Notice tone="warning">{t('settings.env', state)}</Notice>}
    </Field>
  )
}
