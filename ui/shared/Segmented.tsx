import { type ReactNode, useId } from 'react'
import css from './Segmented.module.css'

interface Props<Value> {
  /** The group's accessible name. */
  label: string
  value: Value | null
  options: { value: Value; label: ReactNode; disabled?: boolean }[]
  onChange(value: NoInfer<Value>): void
  describedBy?: string
  className?: string
}

/** Native radios, so arrow keys and screen readers work unaided. */
export function Segmented<Value extends string>(props: Props<Value>) {
  const { label, value, options, onChange, describedBy, className = '' } = props
  const name = useId()
  return (
    <div
      className={`${css.segmented} ${className}`}
      role="radiogroup"
      aria-label={label}
      aria-describedby={describedBy}
    >
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            value={option.value}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  )
}
