import type { ComponentType } from 'react'

/** The parts of the host's browser API that we use. */
export interface HostContext {
  effect(start: () => () => void): void
  on(event: 'locale/change', listener: () => void): void
  get(service: 'modelDirectories'): { directoryFor(sessionId: string): ModelDirectory } | undefined
  locale: { getSnapshot(): { active: string } }
  slots: {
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

/** What stands behind the host's model chip. */
export interface ModelDirectory {
  load(): Promise<unknown>
  store: {
    subscribe(listener: () => void): () => void
    getSnapshot(): { status: string; current: { provider: string; model: string; reasoningEffort?: string } | null }
  }
}

type SelectorHook<Snapshot> = <T>(select: (snapshot: Snapshot) => T) => T

export interface Transcript {
  nodes: readonly { kind: string; seq: number; messageId?: string; turn?: number; outcome?: unknown }[]
  partial: { turn: number; step: number } | null
  turnEnds: ReadonlyMap<number, number>
}

/** What the host hands to every slot inside a session. */
export interface SessionProps {
  sessionId: string
  useSession: SelectorHook<{ running: boolean } & Partial<Transcript>>
  useInput: SelectorHook<{ draft: string }>
  /** 0.2 hosts keep the transcript here instead of in `useSession`. */
  useChat?: SelectorHook<{ legacy?: Transcript }>
}

// oxlint-disable react/hooks -- the host's hooks come as props, and stay the same for a slot's whole life

export const useDraft = ({ useInput }: SessionProps): string => useInput((input) => input.draft)
export const useRunning = ({ useSession }: SessionProps): boolean => useSession((session) => session.running)

export function useTranscript<T>(props: SessionProps, select: (transcript: Partial<Transcript>) => T): T {
  const useSnapshot: SelectorHook<{ legacy?: Transcript } & Partial<Transcript>> = props.useChat ?? props.useSession
  return useSnapshot((snapshot) => select(snapshot.legacy ?? snapshot))
}
