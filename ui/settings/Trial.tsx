import { useCallback, useId, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import type { Reply } from '../api.ts'
import { useApp, useT } from '../app.ts'
import { fitDraft } from '../shared/draft.ts'
import { Effort } from '../shared/Effort.tsx'
import { Notice } from '../shared/Notice.tsx'
import { Why } from '../why/Why.tsx'
import { explainFailure } from './explain.ts'
import { claimForIme } from './ime.ts'
import { useActions, useSettings } from './store.ts'
import { useFollow } from './useFollow.ts'

const debounceMs = 120

/** What `text` would get under the settings of now. The last answer stands until the next one arrives. */
function useAnswer(session: string | undefined, text: string, isComposing: boolean): Reply<Row> | null {
  const { api } = useApp()
  const [answer, setAnswer] = useState<Reply<Row> | null>(null)
  const isBlank = !text.trim()
  if (isBlank && answer) setAnswer(null)
  const ask = useCallback(() => {
    if (isBlank || isComposing) return undefined
    let wanted = true
    const timer = setTimeout(async () => {
      const reply = await api.preview({ session, text: fitDraft(text) })
      if (wanted) setAnswer(reply)
    }, debounceMs)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [api, session, text, isBlank, isComposing])
  useFollow(ask)
  return answer
}

/** No wrapper: the box must be a child of the whole panel to stay in sight while other settings are changed. */
export function Trial({ sessionId }: { sessionId?: string }) {
  const t = useT()
  const id = useId()
  const text = useSettings((store) => store.trial)
  const { setTrial } = useActions()
  const [isComposing, setComposing] = useState(false)
  const answer = useAnswer(sessionId, text, isComposing)
  return (
    <>
      <h3>{t('settings.trial.title')}</h3>
      <p className="ae-hint" id={id}>
        {t(sessionId ? 'settings.trial.inSession' : 'settings.trial.inNew')}
      </p>
      <div className="ae-trial ae-input" data-answered={answer?.ok}>
        <textarea
          value={text}
          aria-label={t('settings.trial.title')}
          aria-describedby={id}
          placeholder={t('settings.trial.example')}
          onChange={(event) => setTrial(event.target.value)}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onKeyDown={claimForIme}
        />
        <output aria-label={t('settings.trial.result')}>
          {answer?.ok && <Effort level={answer.value.level} effort={answer.value.effort} />}
        </output>
      </div>
      <div className="ae-trial-why">
        {answer &&
          (answer.ok ? <Why row={answer.value} draft /> : <Notice tone="error">{explainFailure(t, answer)}</Notice>)}
      </div>
    </>
  )
}
