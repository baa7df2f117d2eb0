import type { ButtonHTMLAttributes } from 'react'
import { Icon, type IconName } from './Icon.tsx'
import { useFocusRescue } from './useFocusRescue.ts'
import css from './Button.module.css'

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  variant?: 'ghost' | 'outline' | 'primary' | 'danger' | 'link'
  icon?: IconName
}

export function Button({ variant = 'ghost', icon, children, className = '', ...rest }: Props) {
  const ref = useFocusRescue<HTMLButtonElement>()
  return (
    <button ref={ref} type="button" className={`${css.button} ${className}`} data-variant={variant} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  )
}

export function IconButton({ label, ...rest }: Omit<Props, 'children'> & { icon: IconName; label: string }) {
  return <Button data-round aria-label={label} title={label} {...rest} />
}
