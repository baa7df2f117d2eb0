import { onTestFinished, vi } from 'vitest'
import type { Row } from '../../../server/contract/row.ts'
import { createFaults } from '../../../server/faults.ts'
import { openStore } from '../../../server/store/index.ts'
import { openInsights } from '../../../server/store/insights/index.ts'
import { temporaryDirectory } from '../../host/index.ts'
import { NOON } from './rows.ts'

function newHome() {
  const { path, remove } = temporaryDirectory()
  onTestFinished(remove)
  return path
}

/** One host's store and insights on real files. The clock stands at `NOON`. */
export function openHost({ home = newHome(), config = {} } = {}) {
  vi.setSystemTime(NOON * 1000)
  const store = openStore({ config, faults: createFaults(), isOpen: () => false, home })
  onTestFinished(async () => {
    await store.close()
    vi.useRealTimers()
  })
  const counts = new Map<string, number>()
  let stored = 0

  /** Numbers the turns, and gives those that would share a time one of their own. */
  async function record(session: string, ...rows: Row[]) {
    for (const row of rows) {
      const turn = (counts.get(session) ?? 0) + 1
      counts.set(session, turn)
      store.history.add(session, { turn, row: { ...row, turn, ts: row.ts + ++stored / 1000 } })
    }
    await store.history.flush()
  }

  return { ...store, home, record, insights: openInsights(store) }
}
