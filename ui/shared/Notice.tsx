import type { ReactNode } from 'react'
import { useT } from '../app.ts'
import { Button } from './Button.tsx'
import { Icon, type IconName } from './Icon.tsx'

interface Props {
  tone?: 'info' | 'warning' | 'error'
  icon?: IconName
  action?: { label: string; run(): void } | undefined
  children: ReactNode
}

export function Notice({ tone = 'info', icon = tone === 'info' ? 'info' : 'warning', action, children }: Props) {
  return (
    <div className="ae-notice" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={icon} />
      <div>{children}</div>
      {action && (
        <Button variant="link" onClick={action.run}>
          {action.label}
        </Button>
      )}
    </div>
  )
}

/** Says what to do when our routes are out of reach. */
export function LinkNotice({ kind, onRetry }: { kind: 'offline' | 'refused'; onRetry(): void }) {
  const t = useT()
  return (
    <Notice tone="error" action={{ label: t('link.retry'), run: onRetry }}>
      {t(`link.${kind}Help`)}
    </Notice>
  )
}
