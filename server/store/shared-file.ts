import { unwatchFile, watchFile } from 'node:fs'
import type * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { inOrder, readJson, readOrSetAside, replaceJson } from './files.ts'

const POLL_MS = 500

/** A small JSON file that other hosts on the same home, and people, also change. */
export function openSharedFile<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  faults: Faults,
  onChange: () => void,
) {
  const report = (text: string) => faults.report('store', text)
  let value = faults.contain('store', () => readOrSetAside(path, schema, report))

  function take(next: T | undefined) {
    value = next
    faults.contain('host', onChange)
  }

  // An editor may be halfway through saving, so here an unreadable file stays, and so does the last good value.
  const reread = () => void inOrder(path, async () => faults.contain('store', () => take(readJson(path, schema))))
  watchFile(path, { interval: POLL_MS, persistent: false }, reread)

  return {
    value: () => value,

    /** Edits what is on disk now. The new value counts only once it is written. */
    update: (edit: (current: T | undefined) => T) =>
      inOrder(path, async () => {
        const next = edit(readOrSetAside(path, schema, report) ?? value)
        await replaceJson(path, next)
        take(next)
      }),

    close: () => unwatchFile(path, reread),
  }
}
