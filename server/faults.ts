import { inspect } from 'node:util'
import type { Fault } from './http/wire.ts'

const KEPT = 20
const SHOWN_FOR_MS = 15 * 60_000

export type Faults = ReturnType<typeof createFaults>

/** One line. It runs in every `catch`, so it must cope with whatever was thrown. */
export function describe(error: unknown): string {
  const told = error instanceof Error ? error.message : error
  return (typeof told === 'string' ? told : inspect(told)).slice(0, 300).replace(/[\s\p{Cc}]+/gu, ' ')
}

/** The host's logger prints nothing under `dsh web`. */
export const warn = (line: string): void => console.error(`[auto-effort] ${line}`)

/** What went wrong lately, for the popover. A fault that repeats is printed once. */
export function createFaults() {
  let entries: { fault: Fault; session: string | undefined }[] = []
  const lasting = new Map<string, Fault>()
  const current = () => entries.filter(({ fault }) => Date.now() - fault.ts * 1000 < SHOWN_FOR_MS)

  function report(part: Fault['part'], error: unknown, session?: string): undefined {
    const detail = describe(error)
    const known = current()
    const others = known.filter((old) => old.fault.detail !== detail || old.session !== session)
    if (others.length === known.length) warn(`${part}: ${detail}`)
    entries = [...others, { fault: { part, detail, ts: Date.now() / 1000 }, session }].slice(-KEPT)
  }

  return {
    report,

    /** What is wrong with a file now. It is listed until the file is mended, and no longer. */
    setLasting(path: string, detail: string | undefined): void {
      if (detail === undefined) return void lasting.delete(path)
      if (detail !== lasting.get(path)?.detail) warn(`store: ${detail}`)
      lasting.set(path, { part: 'store', detail, ts: Date.now() / 1000 })
    },

    /** Runs `work`; a throw is reported and gives `undefined`. */
    contain<T>(part: Fault['part'], work: () => T, session?: string): T | undefined {
      try {
        return work()
      } catch (error) {
        return report(part, error, session)
      }
    },

    /** With a session, leaves out the faults of other sessions. */
    list: (session?: string): Fault[] => [
      ...lasting.values(),
      ...current()
        .filter((entry) => session === undefined || (entry.session ?? session) === session)
        .map(({ fault }) => fault),
    ],
  }
}
