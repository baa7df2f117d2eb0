import { unwatchFile, watchFile } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { writeInTurn } from './disk.ts'
import { replaceJson } from './files.ts'
import { readJson, setAside } from './read-json.ts'

const POLL_MS = 500

/**
 * A small JSON file that other hosts on the same home, and people, also change. While it is unreadable the last good
 * value counts, and the file stays where its owner can mend it until a save needs its place.
 */
export function openSharedFile<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  faults: Faults,
  onChange: () => void,
) {
  let value: T | undefined
  let retry: NodeJS.Timeout | undefined

  /** Gives whether that worked. */
  function read(): boolean {
    const found = readJson(path, schema)
    faults.setLasting(path, found.trouble)
    if (!found.trouble) value = found.value
    clearTimeout(retry)
    // A busy disk recovers without a change to the file.
    if (found.refusal) retry = setTimeout(reread, POLL_MS).unref()
    return !found.trouble
  }

  function reread(): void {
    if (read()) faults.contain('host', onChange)
  }

  async function save(edit: (current: T | undefined) => T, givenUp: AbortSignal): Promise<void> {
    const found = readJson(path, schema)
    if (found.refusal) throw found.refusal
    const next = edit(found.trouble ? value : found.value)
    const isSaved = await replaceJson(path, next, () => {
      givenUp.throwIfAborted()
      // Someone else saved meanwhile. A lock would keep them out, but a crash leaves it behind.
      if (!isDeepStrictEqual(readJson(path, schema), found)) return false
      if (found.trouble) faults.report('store', setAside(path, found.trouble))
      return true
    })
    if (!isSaved) return save(edit, givenUp)
    value = next
    faults.setLasting(path, undefined)
    faults.contain('host', onChange)
  }

  read()
  watchFile(path, { interval: POLL_MS, persistent: false }, reread)

  return {
    value: () => value,
    /** Edits what is on disk now. The new value counts only once it is written. */
    update: (edit: (current: T | undefined) => T) => writeInTurn(path, (givenUp) => save(edit, givenUp)),
    close(): void {
      unwatchFile(path, reread)
      clearTimeout(retry)
    },
  }
}
