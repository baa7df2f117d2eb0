import { rm } from 'node:fs/promises'
import { listByAge } from './files.ts'
import type { Paths } from './paths.ts'

const DAY = 24 * 3_600_000
const HISTORY_DAYS = 90
const HISTORY_SESSIONS = 5000

/** Removes old history, and what killed writes left. States stay: they hold picks and the user's own effort. */
export async function prune(paths: Paths): Promise<void> {
  const isOlder = (days: number, { changedAt }: { changedAt: number }) => Date.now() - changedAt > days * DAY
  const histories = await listByAge(paths.histories, '.jsonl')
  const leftovers = await listByAge(paths.states, '.tmp')
  const doomed = [
    ...histories.filter((file, index) => index >= HISTORY_SESSIONS || isOlder(HISTORY_DAYS, file)),
    ...leftovers.filter((file) => isOlder(1, file)),
  ]
  for (const { path } of doomed) await rm(path, { force: true })
}

/** Prunes a minute from now, off the host's start, and then daily. Gives a function that stops it. */
export function pruneRegularly(paths: Paths, report: (error: unknown) => void): () => void {
  const run = () => void prune(paths).catch(report)
  const timers = [setTimeout(run, 60_000).unref(), setInterval(run, DAY).unref()]
  return () => timers.forEach(clearTimeout)
}
