import { randomUUID } from 'node:crypto'
import { readFileSync, renameSync } from 'node:fs'
import { appendFile, mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import { describe } from '../faults.ts'

const OWNER_ONLY = 0o600

// At module level, so that a reloaded plugin waits for the writes of the one before it.
const queues = new Map<string, Promise<unknown>>()

/** Runs `work` after everything already queued for `path`. */
export function inOrder<T>(path: string, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(path) ?? Promise.resolve()).then(work)
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(path) === settled && queues.delete(path))
  queues.set(path, settled)
  return result
}

export const drained = (): Promise<unknown> => Promise.all(queues.values())

const isMissing = (error: unknown) => ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')

export const unlessMissing = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => (isMissing(error) ? undefined : Promise.reject(error)))

const makeRoomFor = (path: string) => mkdir(dirname(path), { recursive: true, mode: 0o700 })

export async function replaceJson(path: string, value: unknown): Promise<void> {
  const sibling = `${path}.${randomUUID()}.tmp`
  await makeRoomFor(path)
  try {
    await writeFile(sibling, `${JSON.stringify(value, null, 1)}\n`, { mode: OWNER_ONLY })
    await rename(sibling, path)
  } catch (error) {
    await rm(sibling, { force: true })
    throw error
  }
}

export async function append(path: string, text: string): Promise<void> {
  await makeRoomFor(path)
  await appendFile(path, text, { mode: OWNER_ONLY })
}

/** Undefined if there is no such file; throws if there is one that we cannot use. */
export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))))
  } catch (error) {
    if (isMissing(error)) return undefined
    const cause = v.isValiError(error) ? `${v.getDotPath(error.issues[0]) ?? 'content'}: ${error.message}` : error
    throw new Error(`${basename(path)} is unreadable (${describe(cause).slice(0, 140)})`, { cause: error })
  }
}

/** Like `readJson`, but moves an unreadable file out of the way, and throws only if it cannot. */
export function readOrSetAside<T>(path: string, schema: v.GenericSchema<unknown, T>, report: (text: string) => void) {
  try {
    return readJson(path, schema)
  } catch (error) {
    const suffix = `.unreadable-${Date.now()}`
    renameSync(path, path + suffix)
    report(`${describe(error)}; it was kept with the suffix ${suffix}`)
    return undefined
  }
}

/** The directory's files with that ending, newest first. */
export async function listByAge(directory: string, ending: string) {
  const files: { path: string; changedAt: number }[] = []
  // One at a time: thousands at once would keep the host's own file access waiting.
  for (const name of (await unlessMissing(readdir(directory))) ?? []) {
    const path = join(directory, name)
    const stats = name.endsWith(ending) ? await unlessMissing(stat(path)) : undefined
    if (stats) files.push({ path, changedAt: stats.mtimeMs })
  }
  return files.toSorted((a, b) => b.changedAt - a.changedAt)
}
