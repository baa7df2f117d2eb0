// What the plugin costs a real host, beside the same host without it. Prints the table of docs/performance.md.
import { availableParallelism, cpus, loadavg } from 'node:os'
import { stopAll } from '../../test/host/index.ts'
import { measureCrowd } from './host/crowd.ts'
import { startProbed } from './host/hosts.ts'
import { measurePage } from './host/page.ts'
import { measureRequests } from './host/requests.ts'
import { measureReads, measureStart, type Played, startStocked } from './host/stored.ts'
import { table } from './host/table.ts'

function stage<T>(name: string, work: () => Promise<T>) {
  console.error(`${Math.round(process.uptime())} s: ${name}`)
  return work()
}

async function atWork() {
  const [plain, ours] = [await startProbed({ withPlugin: false }), await startProbed({ withPlugin: true })]
  const { lines, session } = await stage('requests', () => measureRequests(plain, ours))
  lines.push(...(await stage('many sessions at once', () => measureCrowd(plain, ours))))
  await plain.stop()
  await ours.shutDown()
  return { lines, played: { home: ours.home, session } }
}

async function withStores(played: Played) {
  const plain = await startProbed({ withPlugin: false })
  const stocked = [await startStocked(200, played), await startStocked(2000, played)]
  return [
    ...(await stage('host start', () => measureStart(plain, stocked))),
    ...(await stage('reading the store', () => measureReads(plain, stocked))),
    ...(await stage('page load', () => measurePage(plain, stocked[1]))),
  ]
}

process.once('SIGINT', () => stopAll().then(() => process.exit(130)))
const loadBefore = loadavg()[0].toFixed(1)
try {
  const { lines, played } = await stage('building and installing', atWork)
  lines.push(...(await stage('filling the stores', () => withStores(played))))
  console.log(`\n${table(lines)}\n`)
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`
  console.log(`Measured on ${machine}, in ${Math.round(process.uptime())} s, from a load average of ${loadBefore}.`)
} finally {
  await stopAll()
}
