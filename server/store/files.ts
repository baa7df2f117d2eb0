import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

const OWNER_ONLY = 0o600
/** Thousands at once would keep the host's own file access waiting. */
const STATS_AT_ONCE = 64

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')

export const unlessMissing = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => (isMissing(error) ? undefined : Promise.reject(error)))

async function makingRoom(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await write()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await write()
  }
}

/** The old file stays whole until the new one is, and for good unless `mayReplace` then agrees. Gives its answer. */
export async function replaceJson(path: string, value: unknown, mayReplace = () => true): Promise<boolean> {
  const sibling = `${path}.${randomUUID()}.tmp`
  const text = `${JSON.stringify(value, null, 1)}\n`
  try {
    await makingRoom(path, () => writeFile(sibling, text, { mode: OWNER_ONLY, flush: true }))
    if (!mayReplace()) return await rm(sibling).then(() => false)
    await rename(sibling, path)
    return true
  } catch (error) {
    await rm(sibling).catch(() => {})
    throw error
  }
}

export const append = (path: string, text: string): Promise<void> =>
  makingRoom(path, () => appendFile(path, text, { mode: OWNER_ONLY }))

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
  while (names.length > 0)
    files.push(...(await Promise.all(names.splice(-STATS_AT_ONCE).map((name) => dated(join(directory, name))))))
  return files.flat().toSorted((a, b) => b.changedAt - a.changedAt)
}
