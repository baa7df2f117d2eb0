import { unwatchFile, watchFile } from 'node:fs'
import type * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { writeInTurn } from './disk.ts'
import { replaceText } from './files.ts'
import { type Reading, readJson, setAsideIfDamaged } from './read-json.ts'

const POLL_MS = 500

/** A small JSON file that other hosts on the same home, and people, also change. While it is unreadable the last good value counts. */
export function openSharedFile<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  faults: Faults,
  onChange: () => void,
) {
  let good: Reading<T> = {}
  let retry: NodeJS.Timeout | undefined

  /** Gives whether the content changed. */
  function read(): boolean {
    const [before, found] = [good, readJson(path, schema)]
    faults.setLasting(path, found.trouble)
    if (!found.trouble) good = found
    clearTimeout(retry)
    // A busy disk recovers without a change to the file.
    if (found.isRefused) retry = setTimeout(reread, POLL_MS).unref()
    return good.text !== before.text
  }

  function reread(): void {
    if (read()) faults.contain('host', onChange)
  }

  /** Edits the text that is on disk now. The new value counts only once it is written. */
  const update = (edit: (found: Reading<T>) => string) =>
    writeInTurn(path, async (givenUp) => {
      const found = readJson(path, schema)
      faults.setLasting(path, found.trouble)
      const text = edit(found)
      setAsideIfDamaged(path, found, faults)
      await replaceText(path, text, givenUp)
      reread()
    })

  read()
  watchFile(path, { interval: POLL_MS, persistent: false }, reread)

  function close(): void {
    unwatchFile(path, reread)
    clearTimeout(retry)
  }

  return { value: () => good.value, reread, update, close }
}
