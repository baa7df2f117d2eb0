import { readFileSync, renameSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import * as v from 'valibot'
import { causeOf } from './disk.ts'
import { isMissing } from './files.ts'

export interface Reading<T> {
  /** Missing if there is no such file, or none that we can use. */
  value?: T
  /** Why we cannot use it. */
  trouble?: string
  /** The trouble is in its content, and will not pass as that of a busy disk may. */
  isDamaged?: boolean
}

function complaint(error: unknown): string {
  if (!v.isValiError(error)) return causeOf(error)
  const [issue] = error.issues
  const key = v.getDotPath(issue) ?? 'content'
  return key === 'version' && Number(issue.input) > 1 ? 'a newer version wrote it' : `${key}: ${issue.message}`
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
    return { trouble, isDamaged: !(error as NodeJS.ErrnoException).errno }
  }
}

/** Moves an unreadable file out of the way, and gives the words for that. */
export function setAside(path: string, trouble: string): string {
  const suffix = `.unreadable-${Date.now()}`
  renameSync(path, path + suffix)
  return `${trouble}; it was kept with the suffix ${suffix}`
}

/** Reports any trouble, and sets a damaged file aside. `trouble` is left only where the file is still in the way. */
export function readOrSetAside<T>(path: string, schema: v.GenericSchema<unknown, T>, report: (text: string) => void) {
  const reading = readJson(path, schema)
  if (!reading.trouble) return reading
  try {
    report(reading.isDamaged ? setAside(path, reading.trouble) : reading.trouble)
    return reading.isDamaged ? {} : reading
  } catch {
    report(reading.trouble)
    return reading
  }
}
