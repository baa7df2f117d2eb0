import type { Faults } from '../faults.ts'
import { writeInTurn } from './disk.ts'

/** Long enough for the request to leave first, and for the changes of one step to become one write. */
const DELAY_MS = 50

/** Writes the paths in `unsaved` in the background. One that fails stays there, and is tried with the next change. */
export function writeBehind(unsaved: Map<string, unknown>, write: (path: string) => Promise<void>, faults: Faults) {
  let timer: NodeJS.Timeout | undefined

  const now = (path: string) => writeInTurn(path, () => write(path)).catch((error) => faults.report('store', error))

  async function flush(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    await Promise.all(Array.from(unsaved.keys(), now))
  }

  return { now, flush, soon: () => void (timer ??= setTimeout(flush, DELAY_MS)) }
}
