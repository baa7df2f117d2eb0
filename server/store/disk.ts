import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { getSystemErrorMap, promisify } from 'node:util'
import lockfile, { type Options } from 'lockfile'
import { Overdue, within } from '../deadline.ts'
import { describe, Trouble } from '../faults.ts'

const PATIENCE_MS = 10_000
/** A lock is held for milliseconds, so a `stale` one is a crash's. The retries are for Windows' passing errors. */
const LOCKING = { stale: 5000, wait: PATIENCE_MS, pollPeriod: 5, retries: 3, retryWait: 20 }

export class StoreError extends Trouble {}

/** Without the path that Node puts in its messages. */
export const causeOf = (error: unknown): string =>
  getSystemErrorMap()
    .get((error as NodeJS.ErrnoException).errno ?? 0)
    ?.join(': ') ?? describe(error)

/** Names the directory and not the file, so that a full disk is one fault and gives no session's id away. */
export function worded(verb: 'read' | 'write', directory: string, error: NodeJS.ErrnoException): Error {
  if (error instanceof Overdue) return new StoreError(`store.${verb}.slow`, { directory, seconds: PATIENCE_MS / 1000 })
  return error.errno ? new StoreError(`store.${verb}.failed`, { directory, cause: causeOf(error) }) : error
}

export const inTime = <T>(verb: 'read' | 'write', directory: string, work: Promise<T>): Promise<T> =>
  within(PATIENCE_MS, work).catch((error) => Promise.reject(worded(verb, directory, error)))

// lockfile stays at 1.0.3: from 1.0.4 on it hooks the process's signals, which are the host's.
async function holding(lock: string, work: () => Promise<void>): Promise<void> {
  await mkdir(dirname(lock), { recursive: true, mode: 0o700 })
  await promisify<string, Options>(lockfile.lock)(lock, { ...LOCKING })
  await work().finally(() => promisify(lockfile.unlock)(lock))
}

// At module level, so that a reloaded plugin waits for the writes of the one before it.
const queues = new Map<string, Promise<unknown>>()

/**
 * Runs `work` while nobody else, in this host or another, writes `path`. Once the caller has been told of a failure,
 * `givenUp` is aborted: a slow disk must not save later what the user saw refused.
 */
export function writeInTurn(path: string, work: (givenUp: AbortSignal) => Promise<void>): Promise<void> {
  const givenUp = new AbortController()
  const result = Promise.resolve(queues.get(path)).then(() => holding(`${path}.lock`, () => work(givenUp.signal)))
  queues.set(
    path,
    result.catch(() => {}),
  )
  return inTime('write', dirname(path), result).catch((error) => {
    givenUp.abort()
    throw error
  })
}
