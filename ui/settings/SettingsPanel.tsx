import { useCallback } from 'react'
import { useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Advanced } from './Advanced.tsx'
import { ClearHistory } from './ClearHistory.tsx'
import { useLabel } from './Field.tsx'
import { Fields, keywords, language, limits, switching } from './groups.tsx'
import { Models } from './Models.tsx'
import { Problems } from './Problems.tsx'
import { useActions, useSettings } from './store.ts'
import { Trial } from './Trial.tsx'
import { Unreadable } from './Unreadable.tsx'
import { useFollow } from './useFollow.ts'
import { useModels } from './useModels.ts'

interface Props {
  /** The session whose popover holds the panel; none on the host's Settings page. */
  sessionId?: string
}

function SavedStatus() {
  const t = useT()
  const labelOf = useLabel()
  const key = useSettings((store) => store.justSaved?.key)
  return (
    <p className="ae-sr" role="status">
      {key && `${labelOf(key)} ${t('settings.saved')}`}
    </p>
  )
}

function Form({ sessionId }: Props) {
  const t = useT()
  const catalog = useModels(sessionId)
  return (
    <>
      <SavedStatus />
      <Problems />
      <Fields group={limits} />
      <h3>{t('settings.keywords.title')}</h3>
      <p className="ae-hint">{t('settings.keywords.hint')}</p>
      <div className="ae-keywords">
        <Fields group={keywords} />
      </div>
      <Trial sessionId={sessionId} />
      <Fields group={switching} />
      <Models {...catalog} />
      <Fields group={language} />
      <ClearHistory sessionId={sessionId} />
      <Advanced models={catalog.models} />
      <Notice>{t('settings.steering')}</Notice>
    </>
  )
}

export function SettingsPanel({ sessionId }: Props) {
  const t = useT()
  const { load } = useActions()
  const isLoaded = useSettings((store) => store.view !== null)
  const failure = useSettings((store) => store.failure)
  useFollow(useCallback(() => void load(), [load]))
  return (
    <div className="ae-settings">
      {failure && <Unreadable failure={failure} />}
      {isLoaded ? <Form sessionId={sessionId} /> : !failure && <p className="ae-empty">{t('common.loading')}</p>}
    </div>
  )
}
