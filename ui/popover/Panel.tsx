import { memo, useEffect, useRef, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { Receipt } from '../receipt/Receipt.tsx'
import { SettingsPanel } from '../settings/SettingsPanel.tsx'
import { Boundary } from '../shared/Boundary.tsx'
import { IconButton } from '../shared/Button.tsx'
import { LinkNotice } from '../shared/Notice.tsx'
import { Segmented } from '../shared/Segmented.tsx'
import { Switch } from '../shared/Switch.tsx'
import { useSessionData, useStanding, useSteer } from '../store/hooks.ts'
import type { Session } from '../store/server.ts'
import { Footer } from './Footer.tsx'
import { History } from './History.tsx'
import { Picker } from './Picker.tsx'
import { Troubles } from './Troubles.tsx'
import { Unsupported } from './Unsupported.tsx'

interface Props {
  sessionId: string
  /** What the text in the composer would get. */
  draft: Row | null
}

function ModeSwitch({ sessionId }: { sessionId: string }) {
  const t = useT()
  const steer = useSteer()
  const { mode } = useStanding(sessionId)
  return (
    <label className="ae-mode">
      {t('popover.mode')}
      <Switch checked={mode === 'auto'} onChange={(on) => steer({ mode: on ? 'auto' : 'manual' })} />
    </label>
  )
}

function Turns({ sessionId, session, draft }: Props & { session: Session }) {
  const t = useT()
  const [view, setView] = useState<'history' | 'receipt'>('history')
  if (session.rows.length === 0 && !draft) return <p className="ae-empty">{t('history.empty')}</p>
  const views = (['history', 'receipt'] as const).map((value) => ({ value, label: t(`${value}.title`) }))
  return (
    <section className="ae-turns">
      {session.rows.length > 0 && (
        <Segmented className="ae-tabs" label={t('popover.view')} value={view} options={views} onChange={setView} />
      )}
      {view === 'receipt' && session.rows.length > 0 ? (
        <Receipt sessionId={sessionId} session={session} />
      ) : (
        <History sessionId={sessionId} session={session} draft={draft} />
      )}
    </section>
  )
}

function Overview({ sessionId, draft, onSettings }: Props & { onSettings(): void }) {
  const t = useT()
  const session = useSessionData(sessionId)
  if (!session) return <p className="ae-empty">{t('common.loading')}</p>
  return (
    <>
      <Picker sessionId={sessionId} session={session} draft={draft} onSettings={onSettings} />
      {session.source !== 'off' && session.model?.tiers === null && <Unsupported model={session.model} />}
      <Troubles onSettings={onSettings} />
      <Turns sessionId={sessionId} session={session} draft={draft} />
    </>
  )
}

/** Memoised, so that typing in the composer does not draw it again. */
export const Panel = memo(function Panel({ sessionId, draft }: Props) {
  const t = useT()
  const link = useAppStore((store) => store.link)
  const refresh = useAppStore((store) => store.refresh)
  // Null until the first change of page, which is when the focus must follow.
  const [settings, showSettings] = useState<boolean | null>(null)
  const header = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (settings !== null) header.current?.querySelector('button')?.focus()
  }, [settings])
  const down = link === 'offline' || link === 'refused'

  if (settings) {
    return (
      <>
        <div className="ae-header" ref={header}>
          <IconButton icon="back" label={t('popover.back')} onClick={() => showSettings(false)} />
          <h2>{t('popover.settings')}</h2>
        </div>
        <div key="settings" className="ae-body" data-page="settings">
          <Boundary>
            <SettingsPanel sessionId={sessionId} />
          </Boundary>
        </div>
      </>
    )
  }
  return (
    <>
      <div className="ae-header" ref={header}>
        <h2>{t('meta.title')}</h2>
        {link === 'online' && (
          <>
            <ModeSwitch sessionId={sessionId} />
            <IconButton icon="settings" label={t('popover.settings')} onClick={() => showSettings(true)} />
          </>
        )}
      </div>
      <div className="ae-body">
        {down ? (
          <LinkNotice kind={link} onRetry={() => refresh(sessionId)} />
        ) : (
          <Overview sessionId={sessionId} draft={draft} onSettings={() => showSettings(true)} />
        )}
      </div>
      {!down && <Footer sessionId={sessionId} />}
    </>
  )
})
