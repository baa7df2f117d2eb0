import { inspect } from 'node:util'
import { type Key, wordsIn } from '../locale/index.ts'
import type { Fault, Phrase } from './contract/faults.ts'

const KEPT = 20
const SHOWN_FOR_MS = 15 * 60_000

export type Faults = ReturnType<typeof createFaults>

/** An error that we have words for. Its message is the English, and the page words its phrase in the user's language. */
export class Trouble extends Error {
  readonly phrase: Phrase

  constructor(key: Key, values: Phrase['values'] = {}, options?: ErrorOptions) {
    super(wordsIn('en')(key, values), options)
    this.phrase = { key, values }
  }
}

/** One line. It runs in every `catch`, so it must cope with whatever was thrown. */
export function describe(error: unknown): string {
  const told = error instanceof Error ? error.message : error
  return (typeof told === 'string' ? told : inspect(told)).slice(0, 300).replace(/[\s\p{Cc}]+/gu, ' ')
}

export const detailOf = (error: unknown): Pick<Fault, 'detail' | 'phrase'> => ({
  detail: describe(error),
  ...(error instanceof Trouble && { phrase: error.phrase }),
})

/** The host's logger prints nothing under `dsh web`. */
export const warn = (line: string): void => console.error(`[auto-effort] ${line}`)

/** What went wrong lately, for the popover. A fault that repeats is printed once. */
export function createFaults() {
  let entries: { fault: Fault; session: string | undefined }[] = []
  const lasting = new Map<string, Fault>()
  const current = () => entries.filter(({ fault }) => Date.now() - fault.ts * 1000 < SHOWN_FOR_MS)

  function report(part: Fault['part'], error: unknown, session?: string): undefined {
    const detail = describe(error)
    if ([...lasting.values()].some((fault) => fault.detail === detail)) return
    const known = current()
    const others = known.filter((old) => old.fault.detail !== detail || old.session !== session)
    if (others.length === known.length) warn(`${part}: ${detail}`)
    entries = [...others, { fault: { part, ...detailOf(error), ts: Date.now() / 1000 }, session }].slice(-KEPT)
  }

  return {
    report,

    /** What is wrong with a file now. It is listed until the file is mended, and no longer. */
    setLasting(path: string, error: unknown): void {
      if (error === undefined) return void lasting.delete(path)
      if (describe(error) !== lasting.get(path)?.detail) warn(`store: ${describe(error)}`)
      lasting.set(path, { part: 'store', ...detailOf(error), ts: Date.now() / 1000 })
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
