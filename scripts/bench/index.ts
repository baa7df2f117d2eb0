// `npm run bench`: what the plugin costs a real host, beside the same host without it.
import { readFile, writeFile } from 'node:fs/promises'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { stopAll } from '../host/cleanup.ts'
import { root } from '../setup/system.js'
import { forBoth, startProbed } from './hosts.ts'
import { measurePage } from './page.ts'
import { measureRequests, TURNS } from './requests.ts'
import { fillStore, measureRoutes, measureStart, STORED } from './stored.ts'
import { line, table } from './table.ts'

const PAGE = join(root, 'docs/performance.md')
const FIGURES = /(?<=<!-- figures -->\n\n)[^]*?(?=\n\n<!-- \/figures -->)/

function stage<T>(name: string, work: () => Promise<T>) {
  console.error(`${Math.round(process.uptime())} s: ${name}`)
  return work()
}

async function measure() {
  const load = loadavg()[0]!.toFixed(1)
  const kinds = { plain: { withPlugin: false }, ours: { withPlugin: true } }
  const hosts = await stage('building and installing', () => forBoth(kinds, startProbed))
  const { lines, session } = await stage('requests', () => measureRequests(hosts))
  await forBoth(hosts, (host) => host.shutDown())
  const stored = await stage('filling the store', () => fillStore(hosts.ours, session))
  lines.push(...(await stage('host start', () => measureStart(hosts))))
  const routes = await stage('routes', () => measureRoutes(hosts.ours, stored))
  await hosts.plain.restart()
  lines.push(line('Memory after the overview', await forBoth(hosts, (host) => host.probe('memory')), 'MB'))
  lines.push(...(await stage('page load', () => measurePage(hosts))))

  const machine = `${availableParallelism()} cores of ${cpus()[0]!.model}`
  return [
    table(['Measure', 'Without', 'With', 'Added'], lines),
    `With ${STORED.toLocaleString('en')} sessions of ${TURNS} turns stored:`,
    table(['Route', 'Cold', 'Longest stall', 'Warm', 'Longest stall'], routes),
    `Measured on DSH 0.2.1rc2 and ${machine}, in ${Math.round(process.uptime())} s, from a load average of ${load}.`,
  ].join('\n\n')
}

async function writeFigures(figures: string) {
  const page = await readFile(PAGE, 'utf8')
  if (!FIGURES.test(page)) throw new Error(`${PAGE} has lost its <!-- figures --> marks.`)
  await writeFile(
    PAGE,
    page.replace(FIGURES, () => figures),
  )
}

const { write } = parseArgs({ options: { write: { type: 'boolean' } } }).values
process.once('SIGINT', () => stopAll().then(() => process.exit(130)))
try {
  const figures = await measure()
  console.log(`\n${figures}`)
  if (write) await writeFigures(figures)
} finally {
  await stopAll()
}
