import type { ComponentType } from 'react'
import { languageOf } from '../locale/translator.ts'
import { type App, createApp, words } from './app.ts'
import type { HostContext, SlotOptions } from './host.ts'
import { Root } from './Root.tsx'
import { SettingsPanel } from './settings/SettingsPanel.tsx'
import { SettingsPage } from './SettingsPage.tsx'
import { selectLanguage } from './store/store.ts'
import { installStyles } from './styles.ts'

const name = 'dsh-auto-effort'
const id = 'auto-effort'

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
  function register<Props extends { sessionId?: string }>(
    slot: string,
    options: SlotOptions,
    View: ComponentType<Props>,
  ) {
    const Entry = (props: Props) => (
      <Root app={app} sessionId={props.sessionId}>
        <View {...props} />
      </Root>
    )
    return contained(() => ctx.slots.register({ name: slot, ...options }, Entry)) ?? (() => {})
  }

  const label = () => words[selectLanguage(app.store.getState())]('meta.title')
  const slots: Record<string, (slot: string) => () => void> = {
    'settings.section': (slot) => register(slot, { id, order: 15, label }, SettingsPage),
    'plugins.bundle.config': (slot) => register(slot, { key: name }, SettingsPanel),
  }
  // A slot that this host lacks never calls back.
  for (const [slot, fill] of Object.entries(slots)) contained(() => ctx.slots.inject(slot, () => fill(slot)))
}

export const inject = ['slots', 'locale']

export function apply(ctx: HostContext): void {
  contained(() => {
    const app = createApp()
    ctx.effect(() => app.dispose)
    ctx.effect(() => installStyles(name))
    const followHost = () =>
      contained(() => app.store.setState({ hostLanguage: languageOf(ctx.locale.getSnapshot().active) }))
    followHost()
    ctx.on('locale/change', followHost)
    fillSlots(ctx, app)
  })
}
