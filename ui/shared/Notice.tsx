import type { ReactNode } from 'react'
import { describeFailure, type Failure } from '../api.ts'
import { useActions, useT } from '../app.ts'
import { Button } from './Button.tsx'
import { Icon, type IconName } from './Icon.tsx'
import css from './Notice.module.css'

interface Props {
  tone?: 'info' | 'warning' | 'error'
  icon?: IconName
  action?: { label: string; run(): void } | undefined
  children: ReactNode
}

export function Notice({ tone = 'info', icon = tone === 'info' ? 'info' : 'warning', action, children }: Props) {
  return (
    <div className={css.notice} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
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

/** Why something could not be read, with a button that reads everything again. */
export function FailureNotice({ failure }: { failure: Failure }) {
  const t = useT()
  const { refresh } = useActions()
  if (failure.kind === 'too-large') return <Notice>{describeFailure(t, failure)}</Notice>
  return (
    <Notice tone="error" action={{ label: t('link.retry'), run: () => void refresh() }}>
      {describeFailure(t, failure)}
    </Notice>
  )
}
