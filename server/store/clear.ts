import { rm } from 'node:fs/promises'
import { setImmediate as pause } from 'node:timers/promises'
import { withoutText } from '../policy/state.ts'
import type { ClearLog } from './clear-log.ts'
import { inTime } from './disk.ts'
import { inBatches, listByAge } from './files.ts'
import type { History } from './history.ts'
import { type Paths, stemOf } from './paths.ts'
import { readState, rewriteState } from './state-file.ts'
import type { Writer } from './writer.ts'

export function createClear(paths: Paths, history: History, writer: Writer, log: ClearLog) {
  const stateFiles = async () =>
    (await inTime('read', paths.states, listByAge(paths.states, /\.json/))).map(({ path }) => path)

  async function surveyStates() {
    const found = []
    for (const batch of inBatches(await stateFiles())) {
      await pause()
      for (const path of batch) {
        const { value, text } = readState(path)
        found.push({ path, parent: value?.lineage?.parent, isOfVersion2: text?.includes('"replyTail"') })
      }
    }
    return found
  }

  async function withSubagents(session: string, states: Awaited<ReturnType<typeof surveyStates>>) {
    const sessions = new Set([session])
    for (const parent of sessions) {
      const { rows } = await history.read(paths.history(parent), Infinity)
      for (const child of rows.flatMap(({ children = [] }) => children)) sessions.add(child.session)
      for (const state of states) if (state.parent === parent) sessions.add(stemOf(state.path))
    }
    return [...sessions]
  }

  async function erase(sessions?: string[]): Promise<void> {
    await writer.exclusively(() => log.announce(sessions))
    const histories = sessions?.map(paths.history) ?? (await history.files()).map(({ path }) => path)
    await writer.each(histories, (path) => rm(path, { force: true }))
    const stems = new Set(histories.map(stemOf))
    const states = (await stateFiles()).filter((path) => !sessions || stems.has(stemOf(path)))
    await writer.each(states, (path) => rewriteState(path, withoutText))
  }

  /** Deletes the history of a session and its subagents, or of all, and takes the text out of their states. */
  return async function clear(session?: string): Promise<void> {
    if (session === undefined) return erase()
    const states = await surveyStates()
    await erase(await withSubagents(session, states))
    // Version 2 copied text into a fork and kept no link to the source. Written anew, a state holds none.
    const older = states.filter(({ isOfVersion2 }) => isOfVersion2).map(({ path }) => path)
    await writer.each(older, (path) => rewriteState(path, (state) => state))
  }
}
