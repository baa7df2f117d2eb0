import assert from 'node:assert/strict'
import { readFile, writeFile } from 'node:fs/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { pathsIn } from '../../server/store/paths.ts'
import { alternately, forBoth, milliseconds, type Pair, type ProbedHost } from './hosts.ts'
import type { Figures } from './probe.ts'
import { TURNS } from './requests.ts'
import { amount, type Line, line, median, pairedLine } from './table.ts'

export const STORED = 5000
const STARTS = 7
const WARM_READS = 15
/** The host goes on loading for a moment after it prints its address. */
const SETTLE_MS = 2000

/** Fills the store of a stopped host with copies of one of its sessions, and gives their ids. */
export async function fillStore({ home }: ProbedHost, session: string) {
  const paths = pathsIn(home)
  const [history, state] = [await readFile(paths.history(session), 'utf8'), await readFile(paths.state(session))]
  const copies = Array.from({ length: STORED }, () => `session-${crypto.randomUUID()}`)
  for (const id of copies) {
    // Flushed, so that the disk is at rest when the measuring begins.
    await writeFile(paths.history(id), history.replaceAll(session, id), { flush: true })
    await writeFile(paths.state(id), state)
  }
  return copies
}

export async function measureStart(hosts: Pair<ProbedHost>): Promise<Line[]> {
  const starts = await alternately(hosts, STARTS, async (host) => {
    await host.restart()
    return host.probe<Figures>('figures').finally(host.shutDown)
  })
  const inPlugin = median(starts.ours.map(({ inPluginAtStart }) => inPluginAtStart))
  assert.ok(inPlugin > 0, 'The probe did not see the plugin load.')
  return [
    pairedLine('Host start', await forBoth(starts, async (runs) => runs.map(({ readyAt }) => readyAt))),
    line('In the plugin at the start', { plain: 0, ours: inPlugin }),
  ]
}

async function timeReads(host: ProbedHost, routes: string[]) {
  await host.probe('watch-loop')
  const times = []
  for (const route of routes) times.push(await milliseconds(() => host.get(route)))
  return [amount(median(times)), amount(await host.probe('longest-stall'))]
}

/** Cold is the first call after a start. */
async function measureRoute(host: ProbedHost, name: string, routeAt: (round: number) => string): Promise<Line> {
  await host.restart()
  await pause(SETTLE_MS)
  const [first, ...later] = Array.from({ length: 1 + WARM_READS }, (_, round) => routeAt(round))
  return [name, ...(await timeReads(host, [first!])), ...(await timeReads(host, later))]
}

export async function measureRoutes(host: ProbedHost, stored: string[]): Promise<Line[]> {
  const lines = [
    await measureRoute(host, '`GET state?session=`', (round) => `state?session=${stored[round]}`),
    await measureRoute(host, '`GET state`', () => 'state'),
    await measureRoute(host, '`GET overview?days=7`', () => 'overview?days=7'),
  ]
  assert.equal((await host.state(stored[0])).last.turn, TURNS)
  const { totals }: { totals: { turns: number }[] } = await host.get('overview?days=7')
  assert.ok(totals.reduce((sum, { turns }) => sum + turns, 0) >= STORED * TURNS, 'The overview missed stored turns.')
  return lines
}
