import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react'
import { useApp, useAppStore } from '../app.ts'
import { type SessionProps, type Transcript, useRunning, useTranscript } from '../host.ts'

/** Calls back when `signal` takes a new value other than null. */
function useOnChange(signal: string | null, onChange: () => void) {
  const seen = useRef(signal)
  useEffect(() => {
    if (signal === null || signal === seen.current) return
    seen.current = signal
    onChange()
  })
}

/** Changes when a turn ends, even into a queued one, and when a command (`/effort`, `/compact`) has run. */
function milestone({ nodes = [], turnEnds }: Partial<Transcript>): string {
  return `${turnEnds?.size} ${nodes.findLast((node) => node.kind === 'command' && node.outcome)?.seq}`
}

/** The server pushes nothing, so each thing that can change its state is a cue to ask again. */
export function useRefetch(props: SessionProps) {
  const { sessionId } = props
  const { store } = useApp()
  const refresh = () => void store.getState().refresh(sessionId)
  const running = useRunning(props)
  useOnChange(`${running} ${useTranscript(props, milestone)}`, refresh)
  // A step's effort is certain only once its first chunk is here.
  useOnChange(
    useTranscript(props, ({ partial }) => (partial ? `${partial.turn} ${partial.step}` : null)),
    refresh,
  )
}

const noChanges = () => () => {}

/**
 * Follows the host's model chip, reloads it after each effort that we send, and gives the effort that it names:
 * null where it reads "Default", undefined while it has not loaded.
 */
export function useModelChip(sessionId: string): string | null | undefined {
  const app = useApp()
  const directory = useMemo(() => app.modelDirectory(sessionId), [app, sessionId])
  const subscribe = useMemo(
    () => (directory ? (listener: () => void) => directory.store.subscribe(listener) : noChanges),
    [directory],
  )
  const current = useSyncExternalStore(subscribe, () => directory?.store.getSnapshot().current)
  const lastSent = useAppStore((store) => store.sessions[sessionId]?.rows.at(-1)?.effort ?? null)

  useOnChange(JSON.stringify(current ?? null), () => void app.store.getState().refresh(sessionId))
  useOnChange(lastSent, () => {
    // A load would discard the answer to a selection that is under way. It rejects in a subagent's session.
    if (directory?.store.getSnapshot().status !== 'selecting') directory?.load().catch(() => {})
  })
  // A selection that names no effort shows the model's default, which is then the user's own.
  const ownEffort = useAppStore((store) => store.sessions[sessionId]?.ownEffort)
  return current ? (current.reasoningEffort ?? ownEffort) : undefined
}
