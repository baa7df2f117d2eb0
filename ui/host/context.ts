import type { ComponentType } from 'react'

// The parts of the host's browser API that we use.

export interface HostContext {
  effect(start: () => () => void): void
  /** Calls back once the host has all these services, with a context that may use them. */
  inject(services: string[], use: (scope: HostContext) => void): void
  on(event: 'locale/change', listener: () => void): void
  get(service: 'modelDirectories'): { directoryFor(sessionId: string): ModelDirectory } | undefined
  get(service: 'conversation'): { resolveDraftAttachments?(ids: readonly string[]): { kind: string }[] } | undefined
  locale: { getSnapshot(): { active: string } }
  remote: { commands: { execute(sessionId: string, line: string, attachments: []): Promise<CommandReply> } }
  shortcuts: { registerFixed(entry: ShortcutEntry): () => void }
  slots: {
    spec?(name: string): { kind: string } | undefined
    inject(name: string, register: () => () => void): void
    register<Props>(options: { name: string } & SlotOptions, component: ComponentType<Props>): () => void
  }
}

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  label?: () => string
}

/** `value` is missing for a command that the host does not know. */
type CommandReply =
  | { ok: true; value?: { result: { kind: 'success' | 'error'; text?: string } } }
  | { ok: false; error: { message: string } }

/** A line in the host's list of keyboard shortcuts. */
interface ShortcutEntry {
  id: string
  label(): string
  group: 'input'
  keys: string[]
  bindings: { code: string; modifiers: string[] }[]
}

/** What stands behind the host's model chip. */
export interface ModelDirectory {
  load(): Promise<unknown>
  store: {
    subscribe(listener: () => void): () => void
    getSnapshot(): { status: string; current: { provider: string; model: string; reasoningEffort?: string } | null }
  }
}

export interface Input {
  draft: string
  queue: readonly unknown[]
  /** 0.1 attaches only images; 0.2 lists them among other files. */
  imageIds?: readonly string[]
  attachmentIds?: readonly string[]
}
