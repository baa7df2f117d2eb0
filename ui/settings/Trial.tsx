import { useContext, useId } from 'react'
import { useApp, useAppStore, useT } from '../app.ts'
import { Effort } from '../shared/Effort.tsx'
import { FailureNotice } from '../shared/Notice.tsx'
import text from '../shared/text.module.css'
import { usePreview } from '../store/usePreview.ts'
import { Why } from '../why/Why.tsx'
import field from './field.module.css'
import { PanelSession } from './hooks.ts'
import { claimForIme } from './ime.ts'
import css from './panel.module.css'

/** What a message would get under the settings, the mode and the picks of now. */
export function Trial() {
  const t = useT()
  const id = useId()
  const { store } = useApp()
  const session = useContext(PanelSession)
  const trial = useAppStore((state) => state.trial)
  const { value, failure } = usePreview('trial', { session, text: trial, inSavedMode: true }) ?? {}
  const row = value?.isCommand ? undefined : value
  return (
    <section className={css.section}>
      <div className={css.heading}>
        <h3>{t('settings.trial.title')}</h3>
        <p className={text.hint} id={id}>
          {t(session ? 'settings.trial.inSession' : 'settings.trial.inNew')}
        </p>
      </div>
      <div className={field.input}>
        <textarea
          value={trial}
          rows={1}
          aria-label={t('settings.trial.title')}
          aria-describedby={id}
          placeholder={t('settings.trial.example')}
          onChange={(event) => store.setState({ trial: event.target.value })}
          onKeyDown={claimForIme}
        />
        <output aria-label={t('settings.trial.result')}>
          {row && <Effort level={row.level} effort={row.effort} />}
        </output>
      </div>
      {row && <Why row={row} />}
      {value?.isCommand && <p>{t('settings.trial.command')}</p>}
      {failure && <FailureNotice failure={failure} />}
    </section>
  )
}
