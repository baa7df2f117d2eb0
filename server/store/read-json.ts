import { readFileSync, renameSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import * as v from 'valibot'
import { whole } from '../contract/values.ts'
import type { Faults } from '../faults.ts'
import { BrokenJson, parseCommented } from './commented-json.ts'
import { causeOf, StoreError } from './disk.ts'
import { isMissing } from './files.ts'

export interface Reading<T> {
  /** Both are missing if there is no such file, or none that we can use. */
  value?: T
  text?: string
  /** Why we cannot use it. */
  trouble?: StoreError
  /** The system would not let us read it, which says nothing against its content. */
  isRefused?: boolean
}

/** The `version` of a stored file. */
export const versionOne = v.optional(whole(1, 1), 1)

function troubleWith(file: string, error: unknown): StoreError {
  if (error instanceof BrokenJson) return new StoreError('store.unreadable.syntax', { file, ...error.place })
  if (error instanceof TypeError) return new StoreError('store.unreadable.encoding', { file })
  if (!v.isValiError(error)) return new StoreError('store.unreadable.refused', { file, cause: causeOf(error) })
  const [issue] = error.issues
  const field = v.getDotPath(issue) ?? ''
  const isNewer = field === 'version' && Number(issue.input) > 1
  return new StoreError(`store.unreadable.${isNewer ? 'newer' : field ? 'field' : 'shape'}`, { file, field })
}

export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  try {
    // A new session has no file, and a thrown error costs more than asking.
    if (!statSync(path, { throwIfNoEntry: false })) return {}
    const bytes = readFileSync(path)
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    return { value: v.parse(schema, parseCommented(text)), text }
  } catch (error) {
    if (isMissing(error)) return {}
    return { trouble: troubleWith(basename(path), error), isRefused: !!(error as NodeJS.ErrnoException).errno }
  }
}

/** Moves a damaged file out of the way of a save. One that we were not allowed to read is never replaced. */
export function setAsideIfDamaged(
  path: string,
  { trouble, isRefused }: Reading<unknown>,
  faults: Faults,
  session?: string,
) {
  if (isRefused) throw trouble
  if (!trouble) return
  const suffix = `.unreadable-${Date.now()}`
  renameSync(path, path + suffix)
  faults.report('store', new StoreError('store.setAside', { file: basename(path), suffix }), session)
}
