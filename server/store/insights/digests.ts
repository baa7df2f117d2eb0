import type { Row } from '../../contract/row.ts'
import { type DayOf, type Digest, digestOf } from '../../policy/insights/totals.ts'
import type { History } from '../history.ts'

/** Few enough that parsing them keeps no turn waiting. */
const TURNS_AT_ONCE = 100

export function daysIn(timeZone: string): DayOf {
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
  const known = new Map<string, { stamp: string; digest: Promise<Digest> }>()

  function digestAt(path: string, stamp: string, dayOf: DayOf): Promise<Digest> {
    if (known.get(path)?.stamp !== stamp) {
      const digest = allRows(history, path).then((rows) => digestOf(rows, dayOf))
      known.set(path, { stamp, digest })
      digest.catch(() => known.delete(path))
    }
    return known.get(path)!.digest
  }

  /** Of the files changed since then, newest first. */
  return async (sinceMs: number, timeZone: string) => {
    await history.flush()
    const [files, dayOf] = [await history.files(), daysIn(timeZone)]
    const stored = new Set(files.map(({ path }) => path))
    for (const path of known.keys()) if (!stored.has(path)) known.delete(path)
    const digests: { path: string; digest: Digest }[] = []
    // One file at a time, so that the host's own reads never queue behind thousands of ours.
    for (const { path, changedAt, size } of files.filter((file) => file.changedAt >= sinceMs))
      digests.push({ path, digest: await digestAt(path, `${changedAt} ${size} ${timeZone}`, dayOf) })
    return digests
  }
}
