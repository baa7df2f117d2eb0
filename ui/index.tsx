import type { ComponentType } from 'react'
import { languageOf } from '../locale/translator.ts'
import { type App, createApp, words } from './app.ts'
import { Capsule } from './capsule/Capsule.tsx'
import { Dock } from './Dock.tsx'
import { contained } from './host/contained.ts'
import type { HostContext, SlotOptions } from './host/context.ts'
import { connectServices } from './host/services.ts'
import { Root } from './Root.tsx'
import { SettingsPanel } from './settings/SettingsPanel.tsx'
import { SettingsPage } from './SettingsPage.tsx'
import { shortcut } from './shared/shortcut.ts'
import { selectLanguage } from './store/store.ts'
import { installStyles } from './styles.ts'
import { ReplyActions, TurnTail } from './transcript/ReplyActions.tsx'

const name = 'dsh-auto-effort'
const id = 'auto-effort'

const wordsOf = ({ store }: App) => words[selectLanguage(store.getState())]

/** The host reads a label again only when its own language changes or the entry is registered anew. */
function inEachLanguage({ store }: App, register: () => () => void): () => void {
  let remove = register()
  const unsubscribe = store.subscribe((now, before) => {
    if (selectLanguage(now) === selectLanguage(before)) return
    remove()
    remove = register()
  })
  return () => {
    unsubscribe()
    remove()
  }
}

function fillSlots(ctx: HostContext, app: App) {
  const services = connectServices(ctx)

  function entry<Props extends { sessionId?: string }>(options: SlotOptions, View: ComponentType<Props>) {
    const Entry = (props: Props) => (
      <Root app={app} sessionId={props.sessionId}>
        <View {...props} services={services} />
      </Root>
    )
    return (slot: string) => contained(() => ctx.slots.register({ name: slot, ...options }, Entry)) ?? (() => {})
  }

  const settingsPage = entry({ id, order: 15, label: () => wordsOf(app)('meta.title') }, SettingsPage)
  const turnTail = entry({ id, order: 100 }, TurnTail)
  const slots = {
    'conversation.input.right': entry({ id, order: 10 }, Capsule),
    'conversation.input.dock': entry({ id, order: -10 }, Dock),
    'conversation.chat.assistant-actions': entry({ id, order: 100 }, ReplyActions),
    'conversation.chat.turnTail': (slot: string) => (services.hasTurnTail() ? turnTail(slot) : () => {}),
    'settings.section': (slot: string) => inEachLanguage(app, () => settingsPage(slot)),
    'plugins.bundle.config': entry({ key: name }, SettingsPanel),
  }
  // A slot that this host lacks never calls back.
  for (const [slot, fill] of Object.entries(slots)) contained(() => ctx.slots.inject(slot, () => fill(slot)))
}

/** 0.2 lists the shortcut with its own, and warns a user who binds the same keys. */
function listShortcut(ctx: HostContext, app: App) {
  const { keys, binding } = shortcut
  const label = () => wordsOf(app)('shortcut.name')
  const listing = { id: `${id}.step`, label, group: 'input' as const, keys, bindings: [binding] }
  ctx.inject(['shortcuts'], (scope) =>
    scope.effect(() => inEachLanguage(app, () => scope.shortcuts.registerFixed(listing))),
  )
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
    listShortcut(ctx, app)
  })
}
