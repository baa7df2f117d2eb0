import { rm } from 'node:fs/promises'
import { routeKey } from '../contract/efforts.ts'
import { onlyChoices, type SessionState } from '../policy/state.ts'
import { listByAge } from './files.ts'
import type { History } from './history.ts'
import { type Paths, stemOf } from './paths.ts'
import { rewriteState } from './state-file.ts'
import type { Writer } from './writer.ts'

const DAY = 24 * 3_600_000
const HISTORY_DAYS = 90
const HISTORY_SESSIONS = 5000
/** Off the host's start, yet within the life of a headless run. */
const FIRST_AFTER_MS = 5000

type Dated = { path: string; changedAt: number }

const isOlderThan = (days: number, { changedAt }: Dated) => Date.now() - changedAt > days * DAY
const pathsOf = (files: Dated[]) => files.map(({ path }) => path)

async function leftOfKilledWrites({ home, root, states }: Paths) {
  const files = [
    ...(await listByAge(home, /^auto-effort-mode\.json\..+\.tmp$/)),
    ...(await listByAge(root, /\.tmp$/)),
    ...(await listByAge(states, /\.tmp$/)),
  ]
  return files.filter((file) => isOlderThan(1, file))
}

/** The host goes on with a session's last effort, so the user's own matters only where that was ours. */
function worthKeeping(state: SessionState): SessionState {
  const { pick, sent, own, lineage } = state
  const needsOwn = pick !== null || !(lineage?.parent || (sent && own[routeKey(sent)] === sent.effort))
  return onlyChoices({ ...state, own: needsOwn ? own : {} })
}

export async function prune(paths: Paths, history: History, writer: Writer): Promise<void> {
  const histories = await history.files()
  const isPruned = new Map(
    histories.map((file, index) => [stemOf(file.path), index >= HISTORY_SESSIONS || isOlderThan(HISTORY_DAYS, file)]),
  )
  // A state goes with its history, or by its own age if it has none.
  const isDue = (file: Dated) => isPruned.get(stemOf(file.path)) ?? isOlderThan(HISTORY_DAYS, file)
  const states = (await listByAge(paths.states, /\.json(?!.*\.tmp$)/)).filter(isDue)
  await writer.each(pathsOf([...histories.filter(isDue), ...(await leftOfKilledWrites(paths))]), (path) =>
    rm(path, { force: true }),
  )
  await writer.each(pathsOf(states), (path) => rewriteState(path, worthKeeping))
}

/** Runs `work` shortly and then daily. Gives a function that stops it. */
export function regularly(work: () => void): () => void {
  const timers = [setTimeout(work, FIRST_AFTER_MS).unref(), setInterval(work, DAY).unref()]
  return () => timers.forEach(clearTimeout)
}
