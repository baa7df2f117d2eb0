import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { temporaryDirectory } from './cleanup.ts'
import type { PatchRow } from './home.ts'

/** A row that loads one file as a plugin. It is copied, since 0.2 takes a file in this repository for the plugin itself. */
export function localPlugin(id: string, file: URL, config?: object): PatchRow {
  const copy = join(temporaryDirectory().path, `${id}.mjs`)
  copyFileSync(file, copy)
  return { insert: [{ id, name: pathToFileURL(copy).href, config }] }
}
