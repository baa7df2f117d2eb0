import { Trouble } from './faults.ts'

export class Overdue extends Trouble {}

/** Stop does not free a turn whose listener hangs, so nothing is awaited without a limit. `work` itself goes on. */
export function within<T>(ms: number, work: Promise<T>, signal?: AbortSignal): Promise<T> {
  const { promise, resolve, reject } = Promise.withResolvers<T>()
  let isDone = false
  void Promise.resolve(work)
    .then(resolve, reject)
    .then(() => (isDone = true))
  // A model look-up is over before the next tick, and a timer would cost more than it does.
  process.nextTick(() => {
    if (isDone) return
    const stop = () => reject(signal?.reason)
    const timer = setTimeout(() => reject(new Overdue('trouble.overdue', { seconds: ms / 1000 })), ms)
    const release = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', stop)
    }
    promise.then(release, release)
    if (signal?.aborted) stop()
    else signal?.addEventListener('abort', stop)
  })
  return promise
}
