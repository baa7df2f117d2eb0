import { readFile, rm } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { Faults } from '../faults.ts'
import { append, drained, inOrder, listByAge, unlessMissing } from './files.ts'
import { type Entry, type Page, readPage, toLine } from './history-lines.ts'
import type { Paths } from './paths.ts'

const RECENT_SESSIONS = 20
const UNSAVED_CHARACTERS = 4_000_000

export type History = ReturnType<typeof openHistory>

export function openHistory(paths: Paths, faults: Faults) {
  /** By path: lines that could not be written. They are still shown, and go out with the next write. */
  const unsaved = new LRUCache<string, string>({ maxSize: UNSAVED_CHARACTERS, sizeCalculation: (text) => text.length })

  async function write(path: string, line: string) {
    await setImmediate()
    const text = (unsaved.get(path) ?? '') + line
    unsaved.set(path, text)
    await append(path, text)
    unsaved.delete(path)
  }

  async function read(path: string, limit: number, before?: number, session?: string): Promise<Page> {
    const report = (error: unknown) => void faults.report('store', error, session)
    const text = await inOrder(path, async () => {
      const stored = await unlessMissing(readFile(path)).catch(report)
      return new TextDecoder().decode(stored) + (unsaved.get(path) ?? '')
    })
    const page = readPage(text, limit, before)
    if (session && page.skipped > 0) report(`unreadable lines in this session's history were skipped: ${page.skipped}`)
    return page
  }

  async function remove(path: string) {
    await unlessMissing(rm(path))
    unsaved.delete(path)
  }

  async function allPaths() {
    await drained()
    const stored = await listByAge(paths.histories, '.jsonl')
    return [...new Set([...unsaved.keys(), ...stored.map(({ path }) => path)])]
  }

  return {
    add(session: string, entry: Entry): void {
      const path = paths.history(session)
      inOrder(path, () => write(path, toLine(session, entry))).catch((error) => faults.report('store', error, session))
    },

    page: (session: string, limit: number, before?: number) => read(paths.history(session), limit, before, session),

    async recent(limit: number, before?: number): Promise<Page[]> {
      const newest = (await allPaths()).slice(0, RECENT_SESSIONS)
      return Promise.all(newest.map((path) => read(path, limit, before)))
    },

    async clear(session?: string): Promise<void> {
      const doomed = session === undefined ? await allPaths() : [paths.history(session)]
      for (const path of doomed) await inOrder(path, () => remove(path))
    },
  }
}
