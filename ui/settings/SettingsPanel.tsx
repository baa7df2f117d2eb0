import { useEffect, useState } from 'react'
import { useActions, useApp, useAppStore, useT } from '../app.ts'
import { Overview } from '../overview/Overview.tsx'
import { FailureNotice, Notice } from '../shared/Notice.tsx'
import { Switch } from '../shared/Switch.tsx'
import text from '../shared/text.module.css'
import { useSettingsReply } from '../store/hooks.ts'
import { Advanced } from './Advanced.tsx'
import { General } from './General.tsx'
import { advancedKeys } from './groups.tsx'
import { PanelSession, useIsRefused, usePanelState, useValue } from './hooks.ts'
import css from './panel.module.css'
import { Problems } from './Problems.tsx'
import { labelOf, Refusal } from './Refusal.tsx'
import { Tabs } from './Tabs.tsx'

const views = { general: General, advanced: Advanced, overview: Overview }
const tabNames = ['general', 'advanced', 'overview'] as const

function MasterSwitch() {
  const t = useT()
  const { edit } = useActions()
  return (
    <label className={css.master}>
      {t('settings.field.enabled.label')}
      <Switch checked={useValue('enabled')} onChange={(enabled) => edit('enabled', { enabled })} />
    </label>
  )
}

/** Says so when nothing below it is in force. */
function Idle() {
  const t = useT()
  const { edit } = useActions()
  const isEnabled = useValue('enabled')
  const state = usePanelState()
  if (!isEnabled) return <Notice icon="pause">{t('settings.off')}</Notice>
  if (state?.mode !== 'manual' || state.env) return null
  return (
    <Notice icon="pause" action={{ label: t('settings.toAuto'), run: () => void edit('mode', { mode: 'auto' }) }}>
      {t('settings.manual')}
    </Notice>
  )
}

function SavedStatus() {
  const t = useT()
  const control = useAppStore((store) => store.justSaved?.control)
  return (
    <p className={text.unseen} role="status">
      {control && t('settings.savedNamed', { label: labelOf(t, control) })}
    </p>
  )
}

function Form() {
  const t = useT()
  const isRefused = {
    general: useIsRefused(['preset', 'floor', 'ceiling', 'language']),
    advanced: useIsRefused(advancedKeys),
    overview: false,
  }
  const [chosen, setChosen] = useState<keyof typeof views>(isRefused.advanced ? 'advanced' : 'general')
  const View = views[chosen]
  const tabs = tabNames.map((name) => {
    const label = (
      <>
        {t(`settings.tab.${name}`)}{' '}
        {isRefused[name] && name !== chosen && (
          <span className={css.tag} data-tone="error">
            {t('settings.unsaved')}
          </span>
        )}
      </>
    )
    return { name, label }
  })
  return (
    <Tabs<keyof typeof views>
      label={t('meta.title')}
      tabs={tabs}
      chosen={chosen}
      onChoose={setChosen}
      aside={<MasterSwitch />}
    >
      <SavedStatus />
      <div className={css.notices}>
        <Refusal control="enabled" />
        {chosen === 'general' && <Idle />}
        {chosen === 'general' && <Refusal control="mode" />}
        {chosen !== 'overview' && <Problems />}
      </div>
      <View />
    </Tabs>
  )
}

/** `sessionId` is the session whose popover holds the panel; the host's own pages have none. */
export function SettingsPanel({ sessionId }: { sessionId?: string }) {
  const t = useT()
  const { store } = useApp()
  const { value, failure } = useSettingsReply()
  useEffect(() => {
    const count = (step: number) => store.setState(({ openPanels }) => ({ openPanels: openPanels + step }))
    count(1)
    // The capsule or the first-run note may have read these long ago.
    void store.getState().refresh(/^(settings|state)/)
    return () => count(-1)
  }, [store])
  return (
    <PanelSession.Provider value={sessionId}>
      <div className={css.panel} data-settings>
        {failure && <FailureNotice failure={failure} />}
        {value ? <Form /> : !failure && <p className={text.hint}>{t('common.loading')}</p>}
      </div>
    </PanelSession.Provider>
  )
}
