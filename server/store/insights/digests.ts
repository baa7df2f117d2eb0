import type { Row } from '../../contract/row.ts'
import { type Digest, digestOf } from '../../policy/insights/totals.ts'
import type { History } from '../history.ts'

/** Few enough that parsing them keeps no turn waiting. */
const TURNS_AT_ONCE = 100

/** `2026-12-31` for a time in seconds. */
export function daysIn(timeZone: string): (seconds: number) => string {
  const format = new Intl.DateTimeFormat('sv', { timeZone })
  return (seconds) => format.format(seconds * 1000)
}

export async function allRows(history: History, path: string): Promise<Row[]> {
  const rows: Row[] = []
  for (let more = true; more;) {
    const page = await history.read(path, TURNS_AT_ONCE, rows[0]?.turn)
    rows.unshift(...page.rows)
    more = page.more
  }
  return rows
}

/** Each history file's figures. Every call checks the directory, so a clear, a prune and other hosts' writes show. */
export function openDigests(history: History) {
  let known = new Map<string, { stamp: string; digest: Digest }>()
  let queue: Promise<unknown> = Promise.resolve()

  async function refresh(sinceMs: number, timeZone: string) {
    await history.flush()
    const files = await history.files()
    known = new Map(files.flatMap(({ path }) => (known.has(path) ? [[path, known.get(path)!]] : [])))
    const dayOf = daysIn(timeZone)
    const digests: (Digest & { path: string })[] = []
    // One file at a time, so that the host's own reads never queue behind thousands of ours.
    for (const { path, changedAt, size } of files.filter((file) => file.changedAt >= sinceMs)) {
      const stamp = `${changedAt} ${size} ${timeZone}`
      if (known.get(path)?.stamp !== stamp)
        known.set(path, { stamp, digest: digestOf(await allRows(history, path), dayOf) })
      digests.push({ ...known.get(path)!.digest, path })
    }
    return digests
  }

  /** Of the files changed since then, newest first. Calls take turns, so that no file is read twice. */
  return (sinceMs: number, timeZone: string) => {
    const digests = queue.then(() => refresh(sinceMs, timeZone))
    queue = digests.catch(() => {})
    return digests
  }
}
