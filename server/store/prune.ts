import { rm } from 'node:fs/promises'
import { listByAge } from './files.ts'
import { HISTORY_FILE, type Paths } from './paths.ts'

const DAY = 24 * 3_600_000
const HISTORY_DAYS = 90
const HISTORY_SESSIONS = 5000
/** Off the host's start, yet within the life of a headless run. */
const FIRST_AFTER_MS = 5000

const olderThan =
  (days: number) =>
  ({ changedAt }: { changedAt: number }) =>
    Date.now() - changedAt > days * DAY

async function leftOfKilledWrites({ home, root, states }: Paths) {
  const files = [
    ...(await listByAge(home, /^auto-effort-mode\.json\..+\.tmp$/)),
    ...(await listByAge(root, /\.tmp$/)),
    ...(await listByAge(states, /\.tmp$/)),
  ]
  return files.filter(olderThan(1))
}

/** States stay: they hold picks and the user's own effort. */
export async function prune(paths: Paths): Promise<void> {
  const histories = await listByAge(paths.histories, HISTORY_FILE)
  const old = histories.filter((file, index) => index >= HISTORY_SESSIONS || olderThan(HISTORY_DAYS)(file))
  for (const { path } of [...old, ...(await leftOfKilledWrites(paths))]) await rm(path, { force: true })
}

/** Prunes shortly and then daily. Gives a function that stops it. */
export function pruneRegularly(paths: Paths, report: (error: unknown) => void): () => void {
  const run = () => void prune(paths).catch(report)
  const timers = [setTimeout(run, FIRST_AFTER_MS).unref(), setInterval(run, DAY).unref()]
  return () => timers.forEach(clearTimeout)
}
