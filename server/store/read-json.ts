import { readFileSync, renameSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import * as v from 'valibot'
import { causeOf, StoreError } from './disk.ts'
import { isMissing } from './files.ts'

interface Reading<T> {
  /** Missing if there is no such file, or none that we can use. */
  value?: T
  /** Why we cannot use it. */
  trouble?: string
  /** Set if the system would not let us read it, which says nothing against its content. */
  refusal?: StoreError
}

function complaint(error: unknown): string {
  if (!v.isValiError(error)) return causeOf(error)
  const [issue] = error.issues
  const key = v.getDotPath(issue) ?? 'content'
  if (key === 'version' && Number(issue.input) > 1) return 'a newer version wrote it'
  return issue.input === undefined ? `${key} is missing` : `${key}: ${issue.message}`
}

export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  try {
    // A new session has no file, and a thrown error costs more than asking.
    if (!statSync(path, { throwIfNoEntry: false })) return {}
    const bytes = readFileSync(path)
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    return { value: v.parse(schema, JSON.parse(text)) }
  } catch (error) {
    if (isMissing(error)) return {}
    const trouble = `${basename(path)} is unreadable (${complaint(error).slice(0, 140)})`
    if (!(error as NodeJS.ErrnoException).errno) return { trouble }
    return { trouble, refusal: new StoreError('read', dirname(path), error) }
  }
}

/** Moves a damaged file out of the way of a save, and gives the words for that. */
export function setAside(path: string, trouble: string): string {
  const suffix = `.unreadable-${Date.now()}`
  renameSync(path, path + suffix)
  return `${trouble}; it was kept with the suffix ${suffix}`
}
