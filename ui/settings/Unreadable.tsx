import type { Failure } from '../api.ts'
import { useAppStore, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { explainFailure } from './explain.ts'

/** Retrying asks again for everything that the panel shows. */
export function Unreadable({ failure }: { failure: Failure }) {
  const t = useT()
  const catchUp = useAppStore((store) => store.catchUp)
  return (
    <Notice tone="error" action={{ label: t('link.retry'), run: () => catchUp('settings') }}>
      {explainFailure(t, failure)}
    </Notice>
  )
}
