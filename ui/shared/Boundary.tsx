import { Component, type ReactNode } from 'react'
import { useT } from '../app.ts'
import { Button } from './Button.tsx'

function Crashed({ onRetry }: { onRetry(): void }) {
  const t = useT()
  return (
    <Button icon="warning" title={t('common.crashedHint')} onClick={onRetry}>
      {t('common.crashed')}
    </Button>
  )
}

/** Left to the host, a component that throws is gone from every session until the page reloads. */
export class Boundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false }

  static getDerivedStateFromError = () => ({ crashed: true })

  override render() {
    return this.state.crashed ? <Crashed onRetry={() => this.setState({ crashed: false })} /> : this.props.children
  }
}
