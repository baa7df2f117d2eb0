import { stat, utimes } from 'node:fs/promises'
import { inTime } from './disk.ts'
import { listByAge, unlessMissing } from './files.ts'

/**
 * The history files by age. Dating thousands of them is slow, so every writer touches the directory, and the order is
 * worked out again only when someone else has.
 */
export function createListing(directory: string) {
  let known: { touchedAt: number | undefined; paths: string[] } | undefined
  let appending: Promise<unknown> = Promise.resolve()
  const touchedAt = async () => (await unlessMissing(stat(directory)))?.mtimeMs

  async function all() {
    const before = await touchedAt()
    const files = await listByAge(directory, /\.jsonl$/)
    known = { touchedAt: before, paths: files.map(({ path }) => path) }
    return files
  }

  async function newest(): Promise<string[]> {
    if ((await touchedAt()) !== known?.touchedAt) await all()
    return known?.paths ?? []
  }

  async function note(path: string, append: () => Promise<void>): Promise<void> {
    const current = (await touchedAt()) === known?.touchedAt ? known : undefined
    await append()
    // The lines are stored, and must not be appended again because the order could not be noted.
    await utimes(directory, new Date(), new Date()).catch(() => {})
    known = current && { touchedAt: await touchedAt(), paths: [path, ...current.paths.filter((old) => old !== path)] }
  }

  return {
    all: () => inTime('read', directory, all()),
    newest: () => inTime('read', directory, newest()),
    /** One at a time, so that each finds the directory as the last left it. */
    noting: (path: string, append: () => Promise<void>) =>
      (appending = appending.catch(() => {}).then(() => note(path, append))),
  }
}
