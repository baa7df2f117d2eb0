import { existsSync, readFileSync } from 'node:fs'
import type { Faults } from '../faults.ts'
import { inTime, StoreError } from './disk.ts'
import { append, readTail } from './files.ts'
import { type Entry, memoryIn, type Page, readPage, toLine, withoutUnfinished } from './history-lines.ts'
import { createListing } from './history-listing.ts'
import type { Paths } from './paths.ts'
import type { Writer } from './writer.ts'

const RECENT_SESSIONS = 20
/** Enough for an ordinary turn's lines, so that the newest page costs the same however long the session is. */
const BYTES_PER_TURN = 6000

/** By path: lines that are not on disk yet, but are shown. At module level, to outlive a reload. */
const unsaved = new Map<string, string[]>()
const waitingFor = (path: string) => unsaved.get(path)?.join('') ?? ''

export type History = ReturnType<typeof openHistory>

export function openHistory(paths: Paths, faults: Faults, writer: Writer) {
  const background = writer.behind(unsaved, write)
  const listing = createListing(paths.histories)
  const toldOfSkipped = new Set<string>()
  const clearListeners = new Set<(sessions?: string[]) => void>()

  async function write(path: string) {
    const lines = unsaved.get(path) ?? []
    const count = lines.length
    if (count > 0) await listing.noting(path, () => append(path, lines.slice(0, count).join('')))
    lines.splice(0, count)
    if (unsaved.get(path)?.length === 0) unsaved.delete(path)
  }

  /** Waits for no write: a line that is both stored and waiting only replaces itself. */
  async function read(path: string, limit: number, before?: number): Promise<Page> {
    const waiting = waitingFor(path)
    for (let bytes = (limit + 1) * BYTES_PER_TURN; ; bytes *= 8) {
      const { text, isWhole } = await inTime('read', paths.histories, readTail(path, bytes))
      const page = readPage(withoutUnfinished(text) + waiting, limit, before)
      if (page.more || isWhole) return page
    }
  }

  const readWhatWeCan = (path: string, limit: number, before?: number) =>
    read(path, limit, before).catch(
      (error) => faults.report('store', error) ?? readPage(waitingFor(path), limit, before),
    )

  return {
    read,
    files: listing.all,
    flush: background.flush,

    add(session: string, entry: Entry): void {
      const path = paths.history(session)
      if (!unsaved.has(path)) unsaved.set(path, [])
      unsaved.get(path)!.push(toLine(session, entry))
      background.soon()
    },

    async page(session: string, limit: number, before?: number): Promise<Page> {
      const page = await readWhatWeCan(paths.history(session), limit, before)
      // The lines stay where they are, and the user needs no lasting reminder of them.
      if (page.skipped > 0 && !toldOfSkipped.has(session)) {
        toldOfSkipped.add(session)
        faults.report('store', new StoreError('store.skipped', { lines: page.skipped }), session)
      }
      return page
    },

    async recent(limit: number, before?: number): Promise<Page[]> {
      const waiting = [...unsaved.keys()]
      const stored = await listing.newest().catch((error) => faults.report('store', error) ?? [])
      const newest = [...new Set([...waiting, ...stored])].slice(0, RECENT_SESSIONS)
      return Promise.all(newest.map((path) => readWhatWeCan(path, limit, before)))
    },

    /** Synchronous, because a fork's first message may be on its way. */
    memoryAt(session: string, turn: number) {
      const path = paths.history(session)
      const stored = faults.contain('store', () => existsSync(path) && new TextDecoder().decode(readFileSync(path)))
      return memoryIn((stored || '') + waitingFor(path), turn)
    },

    /** The listener gets the sessions that were cleared, through this host or another, or nothing for all. */
    onClear: (listener: (sessions?: string[]) => void) => void clearListeners.add(listener),

    forget(sessions?: string[]): void {
      for (const path of sessions?.map(paths.history) ?? unsaved.keys()) unsaved.delete(path)
      for (const listener of clearListeners) faults.contain('store', () => listener(sessions))
    },
  }
}
