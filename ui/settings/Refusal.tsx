import { useEffect } from 'react'
import type { Translate } from '../../locale/index.ts'
import { describeFailure, type Failure } from '../api.ts'
import { useActions, useAppStore, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { textOf } from './values.ts'

interface Props {
  control: string
  /** Away from the control, the notice must say which setting and which text it is about. */
  isNamed?: boolean
  /** Called before a button removes the notice, and itself with it. */
  onGone?(): void
}

export const labelOf = (t: Translate, control: string): string => t.maybe(`settings.field.${control}.label`) ?? control

/** Sending the same again cannot help. */
const isBadValue = ({ status }: Failure) => status === 400 || status === 413

const QUOTED_CHARACTERS = 40
const shortened = (text: string) => (text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text)

/** Why a control's last change was not saved, and the way on. */
export function Refusal({ control, isNamed, onGone }: Props) {
  const t = useT()
  const { edit, saveDraft, discard, retryRefused } = useActions()
  const refusal = useAppStore((store) => store.refusals[control])
  const isTyped = useAppStore((store) => control in store.drafts)
  const canRetry = refusal !== undefined && !isBadValue(refusal.failure)
  useEffect(() => {
    if (!canRetry) return undefined
    // Nothing tells of a file that was mended or a disk that was freed, but its user comes back to the window.
    window.addEventListener('focus', retryRefused)
    return () => window.removeEventListener('focus', retryRefused)
  }, [canRetry, retryRefused])
  if (!refusal) return null
  const { changes, failure } = refusal
  const leave = (next: () => unknown) => () => {
    onGone?.()
    next()
  }
  const retry = () => (isTyped ? saveDraft(control) : edit(control, changes))
  const words = {
    cause: describeFailure(t, failure),
    label: labelOf(t, control),
    text: shortened(textOf(changes[control])),
  }
  return (
    <Notice tone="error" action={{ label: t('settings.discard'), run: leave(() => discard(control)) }}>
      {t(`settings.notSaved.${isNamed ? (isTyped ? 'typed' : 'named') : 'here'}`, words)}
      {canRetry && (
        <Button variant="link" onClick={leave(retry)}>
          {t('link.retry')}
        </Button>
      )}
    </Notice>
  )
}
