import type { InputHTMLAttributes } from 'react'
import css from './Switch.module.css'

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  checked: boolean
  onChange(checked: boolean): void
}

export function Switch({ onChange, ...rest }: Props) {
  return (
    <input
      type="checkbox"
      role="switch"
      aria-checked={rest.checked}
      className={css.switch}
      onChange={(event) => onChange(event.target.checked)}
      {...rest}
    />
  )
}
