import { useT } from './app.ts'
import { SettingsPanel } from './settings/SettingsPanel.tsx'

export function SettingsPage() {
  const t = useT()
  return (
    <div className="ae-page">
      <h2>{t('meta.title')}</h2>
      <p className="ae-hint">{t('meta.description')}</p>
      <SettingsPanel />
    </div>
  )
}
