import type { ComponentType } from 'react'
import { type App, createApp } from './app.ts'
import type { HostContext, SlotOptions } from './host.ts'
import { Root } from './Root.tsx'
import { SettingsPage } from './SettingsPage.tsx'
import { installStyles } from './styles.ts'

const name = 'dsh-auto-effort'

/** A throw that reaches the host replaces the whole app with an error page. */
function contained<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    console.error(`[${name}]`, error)
    return undefined
  }
}

function fillSlots(ctx: HostContext, app: App) {
  function fill<Props extends { sessionId?: string }>(slot: string, options: SlotOptions, View: ComponentType<Props>) {
    const Entry = (props: Props) => (
      <Root app={app} sessionId={props.sessionId}>
        <View {...props} />
      </Root>
    )
    // A slot that this host lacks never calls back.
    contained(() =>
      ctx.slots.inject(slot, () => contained(() => ctx.slots.register({ name: slot, ...options }, Entry))),
    )
  }
  const id = 'auto-effort'
  fill('settings.section', { id, order: 15, label: () => app.store.getState().t('meta.title') }, SettingsPage)
  fill('plugins.bundle.config', { key: name }, SettingsPage)
}

export const inject = ['slots', 'locale']

export function apply(ctx: HostContext): void {
  contained(() => {
    const app = createApp((sessionId) => contained(() => ctx.get('modelDirectories')?.directoryFor(sessionId)))
    ctx.effect(() => app.dispose)
    ctx.effect(() => installStyles(name))
    const followHost = () => contained(() => app.store.getState().followHost(ctx.locale.getSnapshot().active))
    followHost()
    ctx.on('locale/change', followHost)
    fillSlots(ctx, app)
  })
}
