import { unwatchFile, watchFile } from 'node:fs'
import type * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { writeInTurn } from './disk.ts'
import { replaceJson } from './files.ts'
import { readJson, readOrSetAside, setAside } from './read-json.ts'

const POLL_MS = 500

/** A small JSON file that other hosts on the same home, and people, also change. */
export function openSharedFile<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  faults: Faults,
  onChange: () => void,
) {
  const report = (text: string) => faults.report('store', text)
  let { value } = readOrSetAside(path, schema, report)

  function take(next: T | undefined) {
    value = next
    faults.contain('host', onChange)
  }

  /** An editor may be halfway through saving, so here an unreadable file stays, and so does the last good value. */
  function reread() {
    const { value: next, trouble } = readJson(path, schema)
    if (trouble) report(trouble)
    else take(next)
  }

  async function save(edit: (current: T | undefined) => T, givenUp: AbortSignal) {
    const { value: stored, trouble } = readJson(path, schema)
    const next = edit(trouble ? value : stored)
    await replaceJson(path, next, () => {
      givenUp.throwIfAborted()
      if (trouble) report(setAside(path, trouble))
    })
    take(next)
  }

  watchFile(path, { interval: POLL_MS, persistent: false }, reread)

  return {
    value: () => value,
    /** Edits what is on disk now. The new value counts only once it is written. */
    update: (edit: (current: T | undefined) => T) => writeInTurn(path, (givenUp) => save(edit, givenUp)),
    close: () => unwatchFile(path, reread),
  }
}
