import { type ReactNode, useId, useRef } from 'react'
import { flushSync } from 'react-dom'
import { useActions, useAppStore, useT } from '../app.ts'
import { IconButton } from '../shared/Button.tsx'
import { Icon } from '../shared/Icon.tsx'
import text from '../shared/text.module.css'
import css from './field.module.css'
import { useReply } from './hooks.ts'
import { Refusal } from './Refusal.tsx'
import type { SettingKey } from './values.ts'

/** The keys that the table of rules edits. */
type RuleKey = 'rules' | `${string}Keywords`
export type FieldKey = Exclude<SettingKey, RuleKey>

export interface FieldProps {
  name: FieldKey
  /** Puts the control on a line of its own. */
  wide?: boolean
  /** Shown under the control. */
  children?: ReactNode
}

interface Props extends FieldProps {
  /** Takes the place of a plain reset to the default. */
  onReset?(): void
  renderControl(attributes: { id: string; 'aria-label': string; 'aria-describedby': string }): ReactNode
}

/** The panel announces the save to screen readers. */
export function SavedMark({ control }: { control: string }) {
  const t = useT()
  const wasJustSaved = useAppStore((store) => store.justSaved?.control === control)
  return wasJustSaved ? (
    <span className={css.saved} title={t('settings.saved')} aria-hidden>
      <Icon name="check" />
    </span>
  ) : null
}

/** One setting, laid out like a row of the host's own Settings. */
export function Field({ name, wide, renderControl, onReset, children }: Props) {
  const t = useT()
  const id = useId()
  const row = useRef<HTMLDivElement>(null)
  const { edit, discard } = useActions()
  const label = t(`settings.field.${name}.label`)
  const isSaved = useReply().saved.includes(name)
  // For buttons that remove themselves, and would take the focus with them.
  const focusControl = () =>
    row.current?.querySelector<HTMLElement>(':checked, input:not([type=radio]), textarea')?.focus()
  function reset() {
    discard(name)
    // The focus belongs on the radio that is ticked afterwards.
    flushSync(onReset ?? (() => void edit(name, { [name]: null })))
    focusControl()
  }
  return (
    <div className={css.field} data-wide={wide} ref={row}>
      <div>
        <div className={css.name}>
          <label htmlFor={id}>{label}</label>
          {isSaved && <IconButton icon="reset" label={t('settings.reset', { label })} onClick={reset} />}
          <SavedMark control={name} />
        </div>
        <p className={text.hint} id={`${id}hint`}>
          {t.maybe(`settings.field.${name}.hint`)}
        </p>
      </div>
      {renderControl({ id, 'aria-label': label, 'aria-describedby': `${id}hint ${id}refusal` })}
      <div className={css.note} id={`${id}refusal`}>
        <Refusal control={name} onGone={focusControl} />
      </div>
      <div className={css.note}>{children}</div>
    </div>
  )
}
