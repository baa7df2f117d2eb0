import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react'
import { useActions } from '../app.ts'
import { type SessionProps, type Transcript, useQueueLength, useRunning, useTranscript } from '../host/slots.ts'
import { useInterval } from '../shared/timers.ts'
import { DECISIONS } from '../store/queries.ts'
import { useSession } from '../store/session.ts'
import type { LoadedPreview } from '../store/usePreview.ts'

const STATE = /^state/
const RUNNING_POLL_MS = 1500
const RECONNECT_MS = 5000

/** Calls back when `signal` takes a new value other than null. */
function useOnChange(signal: string | null, onChange: () => void) {
  const seen = useRef(signal)
  useEffect(() => {
    if (signal !== null && signal !== seen.current) onChange()
    seen.current = signal
  })
}

/** Changes when a turn ends, even into a queued one, and when a command (`/effort`, `/compact`) has run. */
function milestone({ nodes = [], turnEnds }: Partial<Transcript>): string {
  return `${turnEnds?.size} ${nodes.findLast((node) => node.kind === 'command' && node.outcome)?.seq}`
}

const streamedStep = ({ partial }: Partial<Transcript>) => (partial ? `${partial.turn} ${partial.step}` : null)

/**
 * The server pushes nothing, since a second stream in each tab would use up the browser's connections.
 * So each thing that can change its decisions is a cue to ask again.
 */
export function useRefreshCues(props: SessionProps, preview: LoadedPreview | null) {
  const { refresh } = useActions()
  const { value: session, failure } = useSession(props.sessionId)
  const isRunning = useRunning(props)
  useOnChange(`${isRunning} ${useTranscript(props, milestone)}`, () => void refresh())
  useOnChange(useTranscript(props, streamedStep), () => void refresh(DECISIONS))
  useOnChange(String(useQueueLength(props)), () => void refresh(DECISIONS))
  // Another browser may have changed a pick, or the network may be back.
  useOnChange(preview?.isFresh ? 'answered' : null, () => void refresh(STATE))
  useOnChange(failure ? null : 'online', () => void (preview?.failure && refresh(DECISIONS)))

  // No cue comes while the model is silent or a tool runs.
  const pollMs = failure ? RECONNECT_MS : isRunning || session?.view?.running ? RUNNING_POLL_MS : null
  useInterval(pollMs, () => void (document.hidden || refresh(STATE)))
}

const noChanges = () => () => {}

/** The effort that the host's model chip names; undefined while it has not loaded. */
export function useChipEffort({ sessionId, services }: SessionProps): string | null | undefined {
  const { refresh } = useActions()
  const { value: session } = useSession(sessionId)
  const directory = useMemo(() => services.modelDirectory(sessionId), [services, sessionId])
  const subscribe = useMemo(
    () => (directory ? (listener: () => void) => directory.store.subscribe(listener) : noChanges),
    [directory],
  )
  const current = useSyncExternalStore(subscribe, () => directory?.store.getSnapshot().current)

  useOnChange(JSON.stringify(current ?? null), () => void refresh())
  // On 0.1 the chip does not hear of a turn's effort by itself.
  useOnChange(session?.rows.at(-1)?.effort ?? null, () => {
    // A load would discard the answer to a selection that is under way. It rejects in a subagent's session.
    if (directory?.store.getSnapshot().status !== 'selecting') directory?.load().catch(() => {})
  })
  // A selection that names no effort shows the model's default, which is then the user's own.
  return current ? (current.reasoningEffort ?? session?.view?.ownEffort) : undefined
}
