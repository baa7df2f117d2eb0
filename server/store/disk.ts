import { dirname } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { Overdue, within } from '../deadline.ts'
import { describe } from '../faults.ts'

const PATIENCE_MS = 10_000

/** Without the path that Node puts in its messages. */
export function causeOf(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)
  return known?.join(': ') ?? describe(error)
}

/** Names the directory and not the file, so that a full disk is one fault and gives no session's id away. */
export class StoreError extends Error {
  constructor(verb: 'read' | 'write', directory: string, cause: unknown) {
    super(`cannot ${verb} in ${directory} (${causeOf(cause)})`, { cause })
  }
}

export const inTime = <T>(verb: 'read' | 'write', directory: string, work: Promise<T>): Promise<T> =>
  within(PATIENCE_MS, work).catch((error) =>
    Promise.reject(error instanceof Overdue || error.errno ? new StoreError(verb, directory, error) : error),
  )

// At module level, so that a reloaded plugin waits for the writes of the one before it.
const queues = new Map<string, Promise<unknown>>()

/**
 * Runs `work` after everything already queued for `path`. Once the caller has been told of a failure, `givenUp` is
 * aborted: a slow disk must not save later what the user saw refused.
 */
export function writeInTurn(path: string, work: (givenUp: AbortSignal) => Promise<void>): Promise<void> {
  const givenUp = new AbortController()
  const result = (queues.get(path) ?? Promise.resolve()).then(() => work(givenUp.signal))
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(path) === settled && queues.delete(path))
  queues.set(path, settled)
  return inTime('write', dirname(path), result).catch((error) => {
    givenUp.abort()
    throw error
  })
}
