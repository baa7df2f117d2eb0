import { useT } from './app.ts'
import css from './settings/panel.module.css'
import { SettingsPanel } from './settings/SettingsPanel.tsx'

/** Our section of the host's Settings. */
export function SettingsPage() {
  const t = useT()
  return (
    <div className={css.page}>
      <h2>{t('meta.title')}</h2>
      <SettingsPanel />
    </div>
  )
}
