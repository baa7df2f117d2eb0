import assert from 'node:assert/strict'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { pathsIn } from '../../../server/store/paths.ts'
import { hard } from '../../../test/messages.ts'
import { inTurns, milliseconds, type ProbedHost, startProbed } from './hosts.ts'
import { TURNS } from './requests.ts'
import { type Line, line, median, pairedLine, quantile } from './table.ts'

const STORED_TURNS = 100
const STARTS = 9
/** Enough to ask once for every session of the largest store. */
const READS = 2000

export type Played = { home: string; session: string }
type StockedHost = ProbedHost & { stored: string[] }

/** The history again and again, with its turns numbered on. */
const lengthened = (history: string) =>
  Array.from({ length: STORED_TURNS / TURNS }, (_, repeat) =>
    history.replace(/(?<="turn":)\d+/g, (turn) => String(Number(turn) + repeat * TURNS)),
  ).join('')

/** A host whose store holds `count` copies of a session that another one played. */
export async function startStocked(count: number, { home, session }: Played): Promise<StockedHost> {
  const host = await startProbed({ withPlugin: true })
  const [from, to] = [pathsIn(home), pathsIn(host.home)]
  const history = lengthened(await readFile(from.history(session), 'utf8'))
  const state = await readFile(from.state(session), 'utf8')
  const stored = Array.from({ length: count }, () => `session-${crypto.randomUUID()}`)
  for (const directory of [to.histories, to.states]) await mkdir(directory, { recursive: true })
  for (const id of stored) {
    // Flushed, so that the disk is at rest when the measuring begins.
    await writeFile(to.history(id), history.replaceAll(session, id), { flush: true })
    await writeFile(to.state(id), state)
  }
  return { ...host, stored }
}

const nameOf = ({ stored }: StockedHost) => `${stored.length} sessions stored`

export async function measureStart(plain: ProbedHost, stocked: StockedHost[]): Promise<Line[]> {
  const hosts = [plain, ...stocked]
  for (const host of hosts) await host.shutDown()
  const [without, ...starts] = await inTurns(hosts, STARTS, async (host) => {
    await host.restart()
    return host.probe('figures').finally(host.shutDown)
  })
  for (const host of hosts) await host.restart()

  const readyTimes = (runs) => runs.map(({ readyAt }) => readyAt)
  return stocked.flatMap((host, index) => {
    const inPlugin = median(starts[index].map(({ inPluginAtStart }) => inPluginAtStart))
    assert.ok(inPlugin > 0, 'The probe did not see the plugin load.')
    return [
      pairedLine(`Host start, ${nameOf(host)}`, readyTimes(without), readyTimes(starts[index]), 50),
      line(`In the plugin at the start, ${nameOf(host)}`, 0, inPlugin, { added: 50 }),
    ]
  })
}

/** Without the plugin there is no such route, so that host answers an empty one. */
function addressOf(host: ProbedHost | StockedHost, round: number) {
  if (!('stored' in host)) return `${host.url}/probe/nothing`
  return `${host.url}/auto-effort/state?session=${host.stored[round % host.stored.length]}`
}

export async function measureReads(plain: ProbedHost, stocked: StockedHost[]): Promise<Line[]> {
  const hosts = [plain, ...stocked]
  // So that the memory includes what the judge builds at its first use.
  for (const host of hosts) await host.send(await host.newSession(), hard)
  for (const host of stocked) assert.equal((await host.state(host.stored[0])).last.turn, STORED_TURNS)
  const [without, ...reads] = await inTurns(hosts, READS, (host, round) =>
    milliseconds(async () => {
      const response = await fetch(addressOf(host, round))
      assert.ok(response.ok)
      await response.arrayBuffer()
    }),
  )

  const lines: Line[] = []
  const plainMemory = await plain.probe('memory')
  for (const [index, host] of stocked.entries()) {
    const name = `\`state?session=\`, ${nameOf(host)}`
    lines.push(
      line(`${name}, median`, median(without), median(reads[index]), { total: 5 }),
      line(`${name}, p99`, quantile(without, 0.99), quantile(reads[index], 0.99)),
      line(`Memory, ${nameOf(host)}`, plainMemory, await host.probe('memory'), { unit: 'MB', added: 30 }),
    )
  }
  return lines
}
