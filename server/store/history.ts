import { rm } from 'node:fs/promises'
import type { Faults } from '../faults.ts'
import type { JudgeMemory } from '../judge/memory.ts'
import { inTime, writeInTurn } from './disk.ts'
import { append, listByAge, readTail, unlessMissing } from './files.ts'
import { type Entry, type Page, readPage, toLine, withoutUnfinished } from './history-lines.ts'
import { HISTORY_FILE, type Paths } from './paths.ts'
import { writeBehind } from './write-behind.ts'

const RECENT_SESSIONS = 20
/** Enough for an ordinary turn's lines, so that the newest page costs the same however long the session is. */
const BYTES_PER_TURN = 3000

/** By path: lines that are not on disk yet, but are shown. At module level, to outlive a reload. */
const unsaved = new Map<string, string[]>()

async function write(path: string) {
  const lines = unsaved.get(path) ?? []
  const count = lines.length
  if (count > 0) await append(path, lines.join(''))
  lines.splice(0, count)
  if (lines.length === 0) unsaved.delete(path)
}

async function remove(path: string) {
  await unlessMissing(rm(path))
  unsaved.delete(path)
}

export type History = ReturnType<typeof openHistory>

export function openHistory(paths: Paths, faults: Faults) {
  const background = writeBehind(unsaved, write, faults)
  const toldOfSkipped = new Set<string>()

  const reported = <T>(reading: Promise<T>) =>
    inTime('read', paths.histories, reading).catch((error) => faults.report('store', error))

  /** Waits for no write: a line that is both stored and waiting only replaces itself. */
  async function read(path: string, limit: number, before?: number): Promise<Page> {
    const waiting = unsaved.get(path)?.join('') ?? ''
    for (let bytes = (limit + 1) * BYTES_PER_TURN; ; bytes *= 8) {
      const { text, isWhole } = (await reported(readTail(path, bytes))) ?? { text: '', isWhole: true }
      const page = readPage(withoutUnfinished(text) + waiting, limit, before)
      if (page.more || isWhole) return page
    }
  }

  async function newestFirst() {
    const waiting = [...unsaved.keys()]
    const stored = await listByAge(paths.histories, HISTORY_FILE)
    return [...new Set([...waiting, ...stored.map(({ path }) => path)])]
  }

  return {
    add(session: string, entry: Entry): void {
      const path = paths.history(session)
      if (!unsaved.has(path)) unsaved.set(path, [])
      unsaved.get(path)!.push(toLine(session, entry))
      background.soon()
    },

    async page(session: string, limit: number, before?: number): Promise<Page> {
      const page = await read(paths.history(session), limit, before)
      // The lines stay where they are, and the user needs no lasting reminder of them.
      if (page.skipped > 0 && !toldOfSkipped.has(session)) {
        toldOfSkipped.add(session)
        faults.report('store', `unreadable lines in this session's history were skipped: ${page.skipped}`, session)
      }
      return page
    },

    async recent(limit: number, before?: number): Promise<Page[]> {
      const newest = (await reported(newestFirst())) ?? [...unsaved.keys()]
      return Promise.all(newest.slice(0, RECENT_SESSIONS).map((path) => read(path, limit, before)))
    },

    async clear(session?: string): Promise<void> {
      const doomed =
        session === undefined ? await inTime('read', paths.histories, newestFirst()) : [paths.history(session)]
      for (const path of doomed) await writeInTurn(path, () => remove(path))
    },

    memoryAt: (_session: string, _turn: number): JudgeMemory | undefined => undefined,
    onClear: (_listener: (sessions?: string[]) => void): void => {},
    read,
    files: () => listByAge(paths.histories, HISTORY_FILE),
    flush: background.flush,
  }
}
