import { useT } from './app.ts'
import css from './settings/panel.module.css'
import { SettingsPanel } from './settings/SettingsPanel.tsx'
import { Button, IconButton } from './shared/Button.tsx'
import frame from './shared/Popover.module.css'
import { Popover, usePopover } from './shared/Popover.tsx'

/** Our section of the host's Settings. Where that is too narrow for the panel, the styles show the button instead. */
export function SettingsPage() {
  const t = useT()
  const popover = usePopover()
  return (
    <div className={css.page}>
      <h2>{t('meta.title')}</h2>
      <SettingsPanel />
      <Button variant="outline" {...popover.triggerProps}>
        {t('settings.open')}
      </Button>
      <Popover control={popover} label={t('meta.title')}>
        <div className={frame.header}>
          <h2>{t('meta.title')}</h2>
          <IconButton icon="close" label={t('common.dismiss')} onClick={() => popover.setOpen(false)} />
        </div>
        <div className={frame.body}>
          <SettingsPanel />
        </div>
      </Popover>
    </div>
  )
}
