import type { ComponentType } from 'react'

/** The parts of the host's browser API that we use. */
export interface HostContext {
  effect(start: () => () => void): void
  on(event: 'locale/change', listener: () => void): void
  get(service: 'modelDirectories'): { directoryFor(sessionId: string): ModelDirectory } | undefined
  locale: { getSnapshot(): { active: string } }
  slots: {
    inject(name: string, register: () => unknown): void
    register<Props>(options: { name: string } & SlotOptions, component: ComponentType<Props>): unknown
  }
}

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  label?: () => string
}

/** What stands behind the host's model chip. */
export interface ModelDirectory {
  load(): Promise<unknown>
  store: {
    subscribe(listener: () => void): () => void
    getSnapshot(): { status: string; current: { provider: string; model: string; reasoningEffort?: string } | null }
  }
}
