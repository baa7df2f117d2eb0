import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, dirname, join } from 'node:path'
import { hostCommands } from '../setup/hosts.js'
import { root } from '../setup/system.js'
import { temporaryDirectory, tracked } from './cleanup.ts'
import { homeEnvironment, type Profile, type Version } from './home.ts'
import { until } from './until.ts'

const SHUTDOWN_GRACE_MS = 20_000
const WHEEL_REPAIR = `--require ${JSON.stringify(join(import.meta.dirname, 'wheel-repair.cjs'))}`

export interface Launch {
  version: Version
  home: string
  cwd?: string
  env?: NodeJS.ProcessEnv
}

/** Runs the host's command line in a home of its own. */
export function spawnDsh(args: string[], { version, home, cwd = home, env }: Launch) {
  const PATH = [dirname(process.execPath), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  const [program, ...leading] = hostCommands[version]
  // The host leaves files in the system's temporary directory.
  const scratch = temporaryDirectory()
  const child = spawn(program!, [...leading, ...args], {
    cwd,
    env: { ...process.env, NODE_ENV: undefined, PATH, TMPDIR: scratch.path, ...homeEnvironment(home), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const closed = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }))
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

/** `dsh plugin --profile <profile> ...args`, with a package store of its own. */
export async function dshPlugin({ version, home, cwd }: Launch, profile: Profile, ...args: string[]) {
  // pnpm refuses to change a copy of the prepared home with any other store than the one that filled it.
  const store = join(process.env.PREPARED_HOME ?? home, 'pnpm-store')
  const env = { pnpm_config_store_dir: store, pnpm_config_update_notifier: 'false' }
  const result = await spawnDsh(['plugin', '--profile', profile, ...args], { version, home, cwd, env }).closed
  if (result.code !== 0) throw new Error(`dsh plugin ${args.join(' ')} failed:\n${result.stdout}${result.stderr}`)
  return result
}

/** Resolves once every plugin has loaded, which is when the host prints its address. On 0.2 that address logs in. */
export async function bootWeb(launch: Launch, args: string[]) {
  const repair = launch.version === '0.2' ? WHEEL_REPAIR : ''
  const env = { ...launch.env, NODE_OPTIONS: `${repair} ${launch.env?.NODE_OPTIONS ?? ''}` }
  const dsh = spawnDsh(['--profile', 'web', ...args], { ...launch, env })
  const loginUrl = await until('the host to print its address', async () => {
    if (!dsh.alive()) throw new Error(`The host exited while starting:\n${(await dsh.closed).stderr}`)
    return /dsh web: (http\S+)\s/.exec(dsh.output.stdout)?.[1]
  })
  return { ...dsh, loginUrl, url: new URL(loginUrl).origin }
}
