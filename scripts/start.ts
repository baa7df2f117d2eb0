// `npm start`: the real host with the current source installed, in a DSH home of its own.
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { connect } from './host/api/index.ts'
import { stopAll, tracked } from './host/cleanup.ts'
import { bootWeb, dshPlugin } from './host/dsh.ts'
import { type Version, writeHostSettings } from './host/home.ts'
import { startModel } from './host/model/server.ts'
import { offlineArguments, offlineEnvironment } from './host/offline.ts'
import { currentTarball } from './host/plugin.ts'
import { isBusy } from './host/port.ts'
import { ensureHost, ensureRc8 } from './setup/hosts.js'
import { root, STOP_SIGNALS } from './setup/system.js'

const OPTIONS = {
  // Not the host's default, 3080, which is left to the user's own DSH.
  port: { type: 'string', default: '3180' },
  home: { type: 'string' },
  rc8: { type: 'boolean', default: false },
  'no-open': { type: 'boolean', default: false },
} as const

function readOptions() {
  const { port, home, rc8, 'no-open': noOpen } = parseArgs({ options: OPTIONS }).values
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes 0 to 65535, not "${port}".`)
  const version: Version = rc8 ? 'rc.8' : '0.2'
  // Each version has a home of its own, since rc.8 cannot read the sessions of 0.2.
  const ownHome = join(root, `.cache/home-${version}`)
  return { version, port: Number(port), home: resolve(home ?? ownHome), hostArgs: noOpen ? ['--no-open'] : [] }
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Two hosts on one home would corrupt each other's sessions. A record left by a crash fails one of the two tests. */
async function refuseSecondHost(record: string) {
  if (!existsSync(record)) return
  const [pid, url] = (await readFile(record, 'utf8')).split(' ')
  if (isAlive(Number(pid)) && url && (await isBusy(Number(new URL(url).port)))) {
    throw new Error(`Already running at ${url} (process ${pid}): stop it first, or give this one its own --home.`)
  }
}

async function choosePort(wanted: number) {
  if (!(await isBusy(wanted))) return wanted
  console.log(`Port ${wanted} is busy, so a free one is used.`)
  return 0
}

function announce(url: string, home: string, scripted: boolean) {
  const model = scripted ? 'scripted, with no real answers; set DEEPSEEK_API_KEY to talk to DeepSeek' : 'DeepSeek'
  console.log(
    `\nDeepSeek Harness with dsh-auto-effort: ${url}\n  Model: ${model}\n  DSH home: ${home}\n  Ctrl-C stops it.`,
  )
}

async function serve({ version, port, home, hostArgs }: ReturnType<typeof readOptions>) {
  const record = join(home, 'running')
  const cwd = join(home, 'playground')
  const scripted = !process.env.DEEPSEEK_API_KEY
  await refuseSecondHost(record)
  await (version === 'rc.8' ? ensureRc8() : ensureHost())
  console.log('Building and installing the plugin…')
  const model = await startModel()
  const launch = { version, home, cwd, env: scripted ? offlineEnvironment(model.url) : {} }
  await mkdir(cwd, { recursive: true })
  await dshPlugin(launch, 'web', 'add', await currentTarball())
  await writeHostSettings(launch, 'web', model.url)

  console.log(`Starting DeepSeek Harness ${version}…`)
  const offline = await offlineArguments(version, 'web', scripted ? model.url : undefined)
  const dsh = await bootWeb(launch, [...offline, '--port', String(await choosePort(port)), ...hostArgs])
  process.stderr.write(dsh.output.stderr)
  dsh.child.stderr.pipe(process.stderr)
  await writeFile(record, `${dsh.child.pid} ${dsh.url}`)
  tracked(() => rm(record, { force: true }))
  const api = await connect(version, dsh.loginUrl)
  await api.rpc('workspace.create', { path: cwd })
  api.close()
  announce(dsh.loginUrl, home, scripted)
  const { code } = await dsh.closed
  throw new Error(`DeepSeek Harness has exited (${code ?? dsh.child.signalCode}).`)
}

const interrupted = new Promise((stop) => STOP_SIGNALS.forEach((signal) => process.on(signal, stop)))
try {
  await Promise.race([interrupted, serve(readOptions())])
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
await stopAll()
process.exit()
