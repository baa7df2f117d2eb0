import { memo, useEffect, useRef, useState } from 'react'
import type { Preview } from '../../server/contract/routes.ts'
import { useActions, useT } from '../app.ts'
import { Receipt } from '../receipt/Receipt.tsx'
import { SettingsPanel } from '../settings/SettingsPanel.tsx'
import { Boundary } from '../shared/Boundary.tsx'
import { IconButton } from '../shared/Button.tsx'
import { FailureNotice } from '../shared/Notice.tsx'
import frame from '../shared/Popover.module.css'
import { Segmented } from '../shared/Segmented.tsx'
import { Switch } from '../shared/Switch.tsx'
import { DECISIONS } from '../store/queries.ts'
import { type Session, usePendingEdit, useSession } from '../store/session.ts'
import { Footer } from './Footer.tsx'
import { History } from './History.tsx'
import css from './Panel.module.css'
import { Picker } from './Picker.tsx'
import { ChangeLine, Status } from './Status.tsx'
import { Troubles } from './Troubles.tsx'
import { Unsupported } from './Unsupported.tsx'

interface Props {
  sessionId: string
  /** What the text in the composer would get. */
  draft: Preview | undefined
  chipEffort: string | null | undefined
}

export interface PageProps extends Omit<Props, 'sessionId'> {
  session: Session
  onSettings(): void
}

function ModeSwitch({ session: { id, state } }: { session: Session }) {
  const t = useT()
  const { steer } = useActions()
  const pending = usePendingEdit(id).mode
  if (state.env) return <code className={css.mode}>AUTO_EFFORT={state.env}</code>
  return (
    <label className={css.mode} title={t('popover.modeHint')}>
      {t('popover.mode')}
      <Switch
        checked={state.mode === 'auto'}
        aria-busy={pending !== undefined}
        onChange={() => steer(id, { mode: (pending ?? state.mode) === 'auto' ? 'manual' : 'auto' })}
      />
    </label>
  )
}

function Turns({ session, draft, onSettings }: PageProps) {
  const t = useT()
  const [tab, setTab] = useState<'history' | 'receipt'>('history')
  const hasRows = session.rows.length > 0
  if (!hasRows && !draft) return <p className={css.empty}>{t('history.empty')}</p>
  const tabs = (['history', 'receipt'] as const).map((value) => ({ value, label: t(`${value}.title`) }))
  return (
    <section className={css.turns}>
      {hasRows && (
        <Segmented className={css.tabs} label={t('popover.view')} value={tab} options={tabs} onChange={setTab} />
      )}
      {tab === 'receipt' && hasRows ? (
        <Receipt session={session} onSettings={onSettings} />
      ) : (
        <History session={session} draft={draft} />
      )}
    </section>
  )
}

function SessionPage(props: PageProps) {
  const { session, onSettings } = props
  const { view, state } = session
  const isOn = view !== undefined && view.source !== 'off'
  const unsupported = isOn && view.model?.tiers === null ? view.model : null
  return (
    <>
      {isOn && !unsupported && <Picker session={session} />}
      {unsupported ? <Unsupported model={unsupported} file={state.hostSettings} /> : <Status {...props} />}
      <ChangeLine session={session} hasShortcut={isOn && !unsupported} />
      <Troubles session={session} onSettings={onSettings} />
      <Turns {...props} />
    </>
  )
}

/** Memoised, so that typing in the composer does not draw it again. */
export const Panel = memo(function Panel({ sessionId, ...rest }: Props) {
  const t = useT()
  const { refresh } = useActions()
  const { value: loaded, failure } = useSession(sessionId)
  const session = failure ? undefined : loaded
  // Null until the first change of page, which is when the focus must follow.
  const [isSettings, showSettings] = useState<boolean | null>(null)
  const pageButton = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isSettings !== null) pageButton.current?.querySelector('button')?.focus()
  }, [isSettings])
  useEffect(() => void refresh(DECISIONS), [refresh])

  if (isSettings) {
    return (
      <>
        <div key="back" className={frame.header} ref={pageButton}>
          <IconButton icon="back" label={t('popover.back')} onClick={() => showSettings(false)} />
          <h2>{t('popover.settings')}</h2>
        </div>
        <div key="settings" className={`${frame.body} ${css.settings}`}>
          <Boundary>
            <SettingsPanel sessionId={sessionId} />
          </Boundary>
        </div>
      </>
    )
  }
  return (
    <>
      <div className={frame.header} ref={pageButton}>
        <h2>{t('meta.title')}</h2>
        {session && <ModeSwitch session={session} />}
        <IconButton icon="settings" label={t('popover.settings')} onClick={() => showSettings(true)} />
      </div>
      <div className={frame.body}>
        {failure && <FailureNotice failure={failure} />}
        {session && <SessionPage session={session} onSettings={() => showSettings(true)} {...rest} />}
        {!session && !failure && <p className={css.empty}>{t('common.loading')}</p>}
      </div>
      {session && <Footer session={session} />}
    </>
  )
})
