import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, dirname, join } from 'node:path'
import { tracked } from './cleanup.ts'
import { homeEnvironment, type Profile } from './home.ts'
import { root } from '../../scripts/setup/system.js'
import { until } from './until.ts'

const BIN = join(import.meta.dirname, 'install/node_modules/@deepseek-ai/dsh/lib/bin.js')
const SHUTDOWN_GRACE_MS = 20_000

export interface Place {
  home: string
  cwd?: string
  env?: NodeJS.ProcessEnv
}

/** Runs the host's command line in a home of its own. */
export function spawnDsh(args: string[], { home, cwd = home, env }: Place) {
  const PATH = [dirname(process.execPath), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, NODE_ENV: undefined, PATH, ...homeEnvironment(home), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const closed = once(child, 'close').then(([code]) => ({ code, ...output }))
  const alive = () => child.exitCode === null && child.signalCode === null

  async function end(signal: NodeJS.Signals) {
    if (!alive()) return
    const overdue = setTimeout(() => child.kill('SIGKILL'), SHUTDOWN_GRACE_MS)
    child.kill(signal)
    await once(child, 'exit')
    clearTimeout(overdue)
  }

  return { child, output, closed, alive, stop: tracked(() => end('SIGTERM')), kill: () => end('SIGKILL') }
}

/** `dsh plugin --profile <profile> ...args`, with a package store inside the home. */
export async function dshPlugin(home: string, profile: Profile, ...args: string[]) {
  const env = { pnpm_config_store_dir: join(home, 'pnpm-store'), pnpm_config_update_notifier: 'false' }
  const result = await spawnDsh(['plugin', '--profile', profile, ...args], { home, env }).closed
  if (result.code !== 0) throw new Error(`dsh plugin ${args.join(' ')} failed:\n${result.stdout}${result.stderr}`)
  return result
}

/** Resolves once every plugin has loaded, which is when the host prints its address. */
export async function bootWeb(place: Place, port: number | string, args: string[]) {
  const dsh = spawnDsh(['web', '--port', String(port), ...args], place)
  const url = await until('the host to print its address', async () => {
    if (!dsh.alive()) throw new Error(`The host exited while starting:\n${(await dsh.closed).stderr}`)
    return /dsh web: (http\S+)\s/.exec(dsh.output.stdout)?.[1]
  })
  return { ...dsh, url: new URL(url).origin }
}

/** Calls the API that the host's own page uses. A refusal throws. */
export async function rpc(url: string, method: string, payload: object = {}, rpcId: string = crypto.randomUUID()) {
  const response = await fetch(`${url}/api/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId, method, payload }),
  })
  if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`)
  const { result } = await response.json()
  if (!result.ok) throw new Error(`${method} was refused: ${JSON.stringify(result.error)}`)
  return result.value
}
