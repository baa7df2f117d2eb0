import type { Input } from './context.ts'
import type { HostServices } from './services.ts'

type SelectorHook<Snapshot> = <T>(select: (snapshot: Snapshot) => T) => T

export interface Transcript {
  nodes: readonly { kind: string; seq: number; messageId?: string; turn?: number; outcome?: unknown }[]
  partial: { turn: number; step: number } | null
  turnEnds: ReadonlyMap<number, number>
}

/** What the host hands to every slot inside a session, and the services that we add. */
export interface SessionProps {
  sessionId: string
  services: HostServices
  useSession: SelectorHook<{ running: boolean } & Partial<Transcript>>
  useInput: SelectorHook<Input>
  /** 0.2 hosts keep the transcript here instead of in `useSession`. */
  useChat?: SelectorHook<{ legacy?: Transcript }>
}

// oxlint-disable react/hooks -- the host's hooks come as props, and stay the same for a slot's whole life

export const useDraft = ({ useInput, services }: SessionProps) => ({
  text: useInput((input) => input.draft),
  hasImage: useInput(services.hasImage),
})

export const useQueueLength = ({ useInput }: SessionProps): number => useInput((input) => input.queue.length)
export const useRunning = ({ useSession }: SessionProps): boolean => useSession((session) => session.running)

export function useTranscript<T>(props: SessionProps, select: (transcript: Partial<Transcript>) => T): T {
  const useSnapshot: SelectorHook<{ legacy?: Transcript } & Partial<Transcript>> = props.useChat ?? props.useSession
  return useSnapshot((snapshot) => select(snapshot.legacy ?? snapshot))
}
