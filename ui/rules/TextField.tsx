import { type InputHTMLAttributes, type KeyboardEvent, useId } from 'react'
import { claimForIme } from '../settings/ime.ts'
import text from '../shared/text.module.css'
import css from './rules.module.css'

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange' | 'onSubmit'> {
  label: string
  hint?: string
  /** Offered while typing. */
  choices?: string[]
  onChange(value: string): void
  onSubmit(): void
}

export function TextField({ label, hint, choices, onChange, onSubmit, ...rest }: Props) {
  const id = useId()

  function onKeyDown(event: KeyboardEvent) {
    if (claimForIme(event) || event.key !== 'Enter') return
    event.preventDefault()
    onSubmit()
  }

  return (
    <div className={css.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        list={choices && `${id}choices`}
        aria-describedby={hint && `${id}hint`}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
        {...rest}
      />
      {choices && (
        <datalist id={`${id}choices`}>
          {[...new Set(choices)].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </datalist>
      )}
      {hint && (
        <p id={`${id}hint`} className={text.hint}>
          {hint}
        </p>
      )}
    </div>
  )
}
