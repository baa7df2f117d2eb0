import { dirname } from 'node:path'
import type { Faults } from '../faults.ts'
import { worded, writeInTurn } from './disk.ts'
import { inBatches } from './files.ts'
import type { Paths } from './paths.ts'

/** Long enough for the request to leave first, and for the changes of one step to become one write. */
const DELAY_MS = 50

export type Writer = ReturnType<typeof createWriter>

/** All sessions' files share one lock, under which `catchUp` runs first: no write can then slip past a clear. */
export function createWriter(paths: Paths, faults: Faults, catchUp: () => void) {
  const exclusively = (work: (givenUp: AbortSignal) => Promise<void>) =>
    writeInTurn(paths.histories, (givenUp) => {
      catchUp()
      return work(givenUp)
    })

  /** A file that fails holds up no other, and its error is thrown at the end. */
  async function each(files: string[], write: (path: string) => Promise<void>): Promise<void> {
    const errors: Error[] = []
    const attempt = (path: string) => write(path).catch((error) => errors.push(worded('write', dirname(path), error)))
    for (const batch of inBatches(files)) await exclusively(async () => void (await Promise.all(batch.map(attempt))))
    if (errors[0]) throw errors[0]
  }

  /** Writes the paths in `unsaved` in the background. One that fails stays there, and is tried with the next change. */
  function behind(unsaved: Map<string, unknown>, write: (path: string) => Promise<void>) {
    let timer: NodeJS.Timeout | undefined

    function flush(): Promise<void> {
      clearTimeout(timer)
      timer = undefined
      return each([...unsaved.keys()], write).catch((error) => faults.report('store', error))
    }

    return { flush, soon: () => void (timer ??= setTimeout(flush, DELAY_MS)) }
  }

  return { catchUp, exclusively, each, behind }
}
