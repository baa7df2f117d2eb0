// `npm start`: the real host with the current source installed, in a DSH home of its own.
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { stopAll, tracked } from '../test/host/cleanup.ts'
import { bootWeb, dshPlugin, rpc } from '../test/host/dsh.ts'
import { offlineEnvironment, writeSettings } from '../test/host/home.ts'
import { startModel } from '../test/host/model/server.ts'
import { currentTarball } from '../test/host/plugin.ts'
import { isBusy } from '../test/host/port.ts'
import { root, STOP_SIGNALS } from './setup/system.js'

const OPTIONS = {
  // Not the host's default, 3080, which is left to the user's own DSH.
  port: { type: 'string', default: '3180' },
  home: { type: 'string', default: join(root, '.cache/home') },
  'no-open': { type: 'boolean', default: false },
} as const

function readOptions() {
  const { port, home, 'no-open': noOpen } = parseArgs({ options: OPTIONS }).values
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes 0 to 65535, not "${port}".`)
  return { port: Number(port), home: resolve(home), hostArgs: noOpen ? ['--no-open'] : [] }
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

async function serve({ port, home, hostArgs }: ReturnType<typeof readOptions>) {
  const record = join(home, 'running')
  const cwd = join(home, 'playground')
  const scripted = !process.env.DEEPSEEK_API_KEY
  await refuseSecondHost(record)
  console.log('Building and installing the plugin…')
  const model = await startModel()
  await mkdir(cwd, { recursive: true })
  await writeSettings(home, model.url)
  await dshPlugin(home, 'web', 'add', await currentTarball())

  console.log('Starting DeepSeek Harness…')
  const dsh = await bootWeb(
    { home, cwd, env: scripted ? offlineEnvironment(model.url) : {} },
    await choosePort(port),
    hostArgs,
  )
  process.stderr.write(dsh.output.stderr)
  dsh.child.stderr.pipe(process.stderr)
  await writeFile(record, `${dsh.child.pid} ${dsh.url}`)
  tracked(() => rm(record, { force: true }))
  await rpc(dsh.url, 'workspace.create', { path: cwd })
  announce(dsh.url, home, scripted)
  const { code } = await dsh.closed
  throw new Error(`DeepSeek Harness has exited (${code ?? dsh.child.signalCode}).`)
}

const interrupted = new Promise((stop) => STOP_SIGNALS.forEach((signal) => process.on(signal, stop)))
try {
  await Promise.race([interrupted, serve(readOptions())])
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
await stopAll()
process.exit()
