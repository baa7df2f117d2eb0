import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, open, readdir, readlink, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import stubborn from 'stubborn-fs'

const OWNER_ONLY = 0o600
/** On Windows a rename fails for as long as a virus scanner has the file open. */
const RENAME_RETRIES = { timeout: 2000, interval: 100 }
/** Thousands at once would keep the host's own file access waiting. */
const FILES_AT_ONCE = 64

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')

export const unlessMissing = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => (isMissing(error) ? undefined : Promise.reject(error)))

export const inBatches = <T>(items: T[]): T[][] => [
  ...Map.groupBy(items, (_, index) => Math.floor(index / FILES_AT_ONCE)).values(),
]

const makeRoomFor = (path: string) => mkdir(dirname(path), { recursive: true, mode: 0o700 })

/** Where a link leads, even if no file is there yet. */
const targetOf = async (path: string) =>
  (await unlessMissing(realpath(path))) ?? resolve(dirname(path), (await unlessMissing(readlink(path))) ?? path)

/** The old file stays whole until the new one is, and for good if the write was `givenUp` by then. */
export async function replaceText(path: string, text: string, givenUp?: AbortSignal): Promise<void> {
  await makeRoomFor(path)
  const target = await targetOf(path)
  const sibling = `${target}.${randomUUID()}.tmp`
  try {
    await writeFile(sibling, text, { mode: OWNER_ONLY, flush: true })
    givenUp?.throwIfAborted()
    await stubborn.retry.rename(RENAME_RETRIES)(sibling, target)
  } catch (error) {
    await rm(sibling).catch(() => {})
    throw error
  }
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`
export const replaceJson = (path: string, value: unknown, givenUp?: AbortSignal) =>
  replaceText(path, toJson(value), givenUp)

export const append = (path: string, text: string): Promise<void> =>
  makeRoomFor(path).then(() => appendFile(path, text, { mode: OWNER_ONLY }))

/** The whole lines in a file's last `bytes`. */
export async function readTail(path: string, bytes: number): Promise<{ text: string; isWhole: boolean }> {
  const file = await unlessMissing(open(path))
  if (!file) return { text: '', isWhole: true }
  try {
    const { size } = await file.stat()
    const position = Math.max(0, size - bytes)
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(size - position), position })
    const text = new TextDecoder().decode(buffer.subarray(0, bytesRead))
    return { text: position === 0 ? text : text.replace(/^[^\n]*/, ''), isWhole: position === 0 }
  } finally {
    await file.close()
  }
}

async function dated(path: string) {
  const stats = await unlessMissing(stat(path))
  return stats?.isFile() ? [{ path, changedAt: stats.mtimeMs, size: stats.size }] : []
}

/** The directory's files whose names match, newest first. */
export async function listByAge(directory: string, pattern: RegExp) {
  const names = ((await unlessMissing(readdir(directory))) ?? []).filter((name) => pattern.test(name))
  const files = []
  for (const batch of inBatches(names))
    files.push(...(await Promise.all(batch.map((name) => dated(join(directory, name))))))
  return files.flat().toSorted((a, b) => b.changedAt - a.changedAt)
}
