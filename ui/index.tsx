import type { ComponentType } from 'react'
import { meta as en } from '../locale/en.json'
import { meta as zh } from '../locale/zh.json'
import { type App, createApp } from './app.ts'
import { Capsule } from './capsule/Capsule.tsx'
import type { HostContext, SlotOptions } from './host.ts'
import { Root } from './Root.tsx'
import { SettingsPanel } from './settings/SettingsPanel.tsx'
import { SettingsPage } from './SettingsPage.tsx'
import { installStyles } from './styles.ts'
import { Badge } from './transcript/Badge.tsx'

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

  // The host reads a page's label when its own language changes, before our dictionary can arrive.
  const label = () => (ctx.locale.getSnapshot().active.startsWith('zh') ? zh : en).title
  const slots: Record<string, (slot: string) => () => void> = {
    'conversation.input.right': (slot) => register(slot, { id, order: 10 }, Capsule),
    'conversation.chat.assistant-actions': (slot) => register(slot, { id, order: 100 }, Badge),
    'settings.section': (slot) => register(slot, { id, order: 15, label }, SettingsPage),
    'plugins.bundle.config': (slot) => register(slot, { key: name }, SettingsPanel),
  }
  // A slot that this host lacks never calls back.
  for (const [slot, fill] of Object.entries(slots)) contained(() => ctx.slots.inject(slot, () => fill(slot)))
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
