import { type ReactNode, useId, useRef } from 'react'
import { flushSync } from 'react-dom'
import { useT } from '../app.ts'
import { IconButton } from '../shared/Button.tsx'
import { Icon } from '../shared/Icon.tsx'
import { Notice } from '../shared/Notice.tsx'
import { explainFailure, isBadValue } from './explain.ts'
import { useActions, useSettings } from './store.ts'

export interface FieldProps {
  /** The setting's dotted key. */
  name: string
  /** Puts the control on a line of its own. */
  wide?: boolean
  /** Shown under the control. */
  children?: ReactNode
}

interface Props extends FieldProps {
  renderControl(attributes: { id: string; 'aria-label': string; 'aria-describedby': string }): ReactNode
}

export function useLabel(): (name: string) => string {
  const t = useT()
  return (name) => t(`settings.field.${name}.label`, { defaultValue: name })
}

/** Why the last change to a key was not saved, and the way on. */
export function Refusal({ name, onGone }: { name: string; onGone?(): void }) {
  const t = useT()
  const { save, commit, discard } = useActions()
  const refusal = useSettings((store) => store.refusals[name])
  const hasDraft = useSettings((store) => store.drafts[name] !== undefined)
  if (!refusal) return null
  const isFinal = isBadValue(refusal)
  const run = () => {
    onGone?.()
    if (isFinal) discard(name)
    else void (hasDraft ? commit(name) : save(name, refusal.value))
  }
  return (
    <Notice tone="error" action={{ label: t(isFinal ? 'settings.discard' : 'link.retry'), run }}>
      {t('settings.notSaved', { cause: explainFailure(t, refusal) })}
    </Notice>
  )
}

/** One setting, laid out like a row of the host's own Settings. */
export function Field({ name, wide, renderControl, children }: Props) {
  const t = useT()
  const id = useId()
  const row = useRef<HTMLDivElement>(null)
  const { save } = useActions()
  const label = useLabel()(name)
  const isSaved = useSettings((store) => store.view!.saved.includes(name))
  const wasJustSaved = useSettings((store) => store.justSaved?.key === name)
  // For buttons that remove themselves, and would take the focus with them.
  const focusControl = () =>
    row.current?.querySelector<HTMLElement>(':checked, input:not([type=radio]), textarea')?.focus()
  const reset = () => {
    // The focus belongs on the radio that is ticked afterwards.
    flushSync(() => void save(name, null))
    focusControl()
  }
  return (
    <div className="ae-field" data-wide={wide} ref={row}>
      <div>
        <div className="ae-field-name">
          <label htmlFor={id}>{label}</label>
          {isSaved && <IconButton icon="reset" label={t('settings.reset', { label })} onClick={reset} />}
          {wasJustSaved && (
            <small aria-hidden>
              <Icon name="check" />
              {t('settings.saved')}
            </small>
          )}
        </div>
        <p className="ae-hint" id={`${id}hint`}>
          {t(`settings.field.${name}.hint`, { defaultValue: '' })}
        </p>
      </div>
      {renderControl({ id, 'aria-label': label, 'aria-describedby': `${id}hint ${id}refusal` })}
      <div className="ae-field-note" id={`${id}refusal`}>
        <Refusal name={name} onGone={focusControl} />
      </div>
      <div className="ae-field-note">{children}</div>
    </div>
  )
}
