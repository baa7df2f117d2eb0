import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { setImmediate as pause } from 'node:timers/promises'
import * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { withoutText } from '../policy/state.ts'
import { inTime } from './disk.ts'
import { inBatches, listByAge, toJson } from './files.ts'
import type { History } from './history.ts'
import { type Paths, stemOf } from './paths.ts'
import { versionOne } from './read-json.ts'
import { openSharedFile } from './shared-file.ts'
import { readState, rewriteState } from './state-file.ts'
import type { Writer } from './writer.ts'

/** Far more than can be made before every host has looked. */
const CLEARS_KEPT = 50

const clearsFile = v.object({
  version: versionOne,
  clears: v.array(v.object({ id: v.string(), sessions: v.optional(v.array(v.string())) })),
})

/** The latest clears, through which every host on this home learns to `forget` the text that it has in memory. */
export function openClears(paths: Paths, faults: Faults, forget: (sessions?: string[]) => void) {
  const file = openSharedFile(paths.clears, clearsFile, faults, forgetNew)
  let known = file.value()?.clears ?? []

  function forgetNew(): void {
    const seen = known.map(({ id }) => id)
    known = file.value()?.clears ?? []
    for (const { id, sessions } of known) if (!seen.includes(id)) forget(sessions)
  }

  const announce = (sessions?: string[]) =>
    file.update(({ value }) =>
      toJson({ version: 1, clears: [...(value?.clears ?? []), { id: randomUUID(), sessions }].slice(-CLEARS_KEPT) }),
    )

  return { announce, catchUp: file.reread, close: file.close }
}

interface Parts {
  paths: Paths
  history: History
  writer: Writer
  clears: ReturnType<typeof openClears>
}

const stateFilesOf = async ({ states }: Paths) =>
  (await inTime('read', states, listByAge(states, /\.json/))).map(({ path }) => path)

/** A session with its subagents, and theirs. Also the states of version 2, which copied text into a fork and kept no link. */
async function reachOf(session: string, { paths, history }: Parts) {
  const states = []
  for (const batch of inBatches(await stateFilesOf(paths)))
    states.push(...(await pause().then(() => batch.map(summaryOf))))
  const sessions = new Set([session])
  for (const parent of sessions) {
    const { rows } = await history.read(paths.history(parent), Infinity)
    for (const child of rows.flatMap(({ children = [] }) => children)) sessions.add(child.session)
    for (const state of states) if (state.parent === parent) sessions.add(stemOf(state.path))
  }
  return { sessions: [...sessions], ofVersion2: states.filter(({ hasReply }) => hasReply).map(({ path }) => path) }
}

function summaryOf(path: string) {
  const { value, text } = readState(path)
  return { path, parent: value?.lineage?.parent, hasReply: text?.includes('"replyTail"') }
}

/** Deletes the histories, and takes all text out of the states. Picks stay. */
export async function clear(parts: Parts, session?: string): Promise<void> {
  const { paths, history, writer, clears } = parts
  const { sessions, ofVersion2 = [] } = session === undefined ? {} : await reachOf(session, parts)
  await writer.exclusively(() => clears.announce(sessions))

  const histories = sessions?.map(paths.history) ?? (await history.files()).map(({ path }) => path)
  await writer.each(histories, (path) => rm(path, { force: true }))
  const stems = new Set(histories.map(stemOf))
  const states = (await stateFilesOf(paths)).filter((path) => !sessions || stems.has(stemOf(path)))
  await writer.each(states, (path) => rewriteState(path, withoutText))
  await writer.each(ofVersion2, (path) => rewriteState(path, (state) => state))
}
