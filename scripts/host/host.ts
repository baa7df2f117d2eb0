import { cp, mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Connection, Pushed } from './api/connection.ts'
import { connect } from './api/index.ts'
import { temporaryDirectory } from './cleanup.ts'
import { bootWeb, dshPlugin, type Launch, spawnDsh } from './dsh.ts'
import {
  type HostSettings,
  type PatchRow,
  type Profile,
  signIn,
  type Version,
  writeHostSettings,
  writePatch,
} from './home.ts'
import { modelsOn } from './model/catalog.ts'
import { type Script, startModel } from './model/server.ts'
import { offlineArguments, offlineEnvironment } from './offline.ts'
import { currentTarball } from './plugin.ts'
import { answerActions, modelMenuActions, sessionActions } from './sessions.ts'
import { until } from './until.ts'

export interface HostOptions {
  /** 0.2 by default. */
  version?: Version
  /** The `config` of the plugin's row. */
  config?: unknown
  /** More rows for the profile's cordis.patch.yml. */
  rows?: PatchRow[]
  /** More of the host's own settings, by namespace. */
  settings?: HostSettings
  env?: NodeJS.ProcessEnv
  /** A DSH home to use and leave in place, instead of a temporary one. */
  home?: string
  /** What `dsh plugin add` installs, the current source by default; `false` installs nothing. */
  plugin?: string | false
  script?: Script
  /** Signs 0.2 in, so that it offers `models.account`, whose list it fetches with `GET /models`. */
  account?: { listingDelayMs: number }
  /** More arguments for `dsh web`. */
  args?: string[]
}

export type Host = Awaited<ReturnType<typeof startHost>>

/** Copying the home that a test run prepares once is quicker than `dsh plugin add`. */
async function installPlugin(launch: Launch, profile: Profile, { plugin, home }: HostOptions) {
  if (plugin === false) return
  const prepared = launch.version === '0.2' && profile === 'web' && !plugin && !home && process.env.PREPARED_HOME
  if (prepared) await cp(join(prepared, 'profiles'), join(launch.home, 'profiles'), { recursive: true })
  else await dshPlugin(launch, profile, 'add', plugin ?? (await currentTarball()))
}

async function prepare(profile: Profile, options: HostOptions) {
  const { version = '0.2' } = options
  const scratch = temporaryDirectory()
  const home = options.home ?? join(scratch.path, 'home')
  const cwd = join(scratch.path, 'project')
  const model = await startModel(options.account)
  const launch = { version, home, cwd, env: { ...offlineEnvironment(model.url), ...options.env } }
  model.script(options.script)
  await mkdir(cwd)
  await installPlugin(launch, profile, options)
  if (options.account) await signIn(home, model.url)
  await writeHostSettings(launch, profile, model.url, options.settings)
  await writePatch(home, profile, options.config, options.rows)
  const release = () => model.stop().then(scratch.remove)
  return { model, release, launch, offline: await offlineArguments(version, profile, model.url) }
}

function pluginRoutes(url: string, api: () => Connection) {
  const request = (route: string, init?: RequestInit) =>
    fetch(`${url}/auto-effort/${route}`, { ...init, headers: { ...api().headers, ...init?.headers } })

  async function json(route: string, init?: RequestInit) {
    const response = await request(route, init)
    // rc.8 answers an unknown GET with its page and a 200.
    if (response.ok && response.headers.get('content-type')?.includes('json')) return response.json()
    throw new Error(`${route} answered ${response.status}: ${(await response.text()).slice(0, 300)}`)
  }

  return {
    fetch: request,
    get: (route: string) => json(route),
    post: (route: string, body: unknown = {}) =>
      json(route, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    state: (session?: string) => json(session ? `state?${new URLSearchParams({ session })}` : 'state'),
  }
}

/** The real `dsh web` with the plugin installed, talking to a scripted model of its own. */
export async function startHost(options: HostOptions = {}) {
  const { model, launch, offline, release } = await prepare('web', options)
  const { version, home } = launch
  const pushed: Pushed = { logs: new Map(), asks: [] }
  const boot = (port: string) => bootWeb(launch, [...offline, '--port', port, '--no-open', ...(options.args ?? [])])
  let dsh = await boot('0')
  let connection = await connect(version, dsh.loginUrl, pushed)
  let earlierStderr = ''
  const { url } = dsh
  const api = () => connection
  const routes = pluginRoutes(url, api)
  const { workspace } = await connection.rpc('workspace.create', { path: launch.cwd })

  function assertAlive() {
    if (!dsh.alive()) throw new Error(`The host has exited:\n${dsh.output.stderr}`)
  }

  /** Stops the host if it still runs, and starts it again on the same home and port. */
  async function restart() {
    await dsh.stop()
    earlierStderr += dsh.output.stderr
    dsh = await boot(new URL(url).port)
    connection = await connect(version, dsh.loginUrl, pushed)
  }

  /** Edits the plugin's row as a user would. A running host is waited for until the `settings` route shows a change. */
  async function setConfig(config: unknown) {
    const write = () => writePatch(home, 'web', config, options.rows)
    if (!dsh.alive()) return write()
    const shown = () => routes.get('settings').then(JSON.stringify)
    const before = await shown()
    const changed = async () => (await shown().catch(() => before)) !== before
    // The host starts watching the file a moment after it prints its address, so an early edit needs repeating.
    await until('the plugin to take the new config', async () => {
      await write()
      return until('a reload', changed, 5000).catch(assertAlive)
    })
  }

  const models = modelsOn(version)
  const running = { api, pushed, workspaceId: workspace.workspaceId, model, assertAlive }
  return {
    version,
    url,
    /** The address that logs a browser in. */
    loginUrl: () => dsh.loginUrl,
    /** The login cookie, for a request made by hand. */
    headers: () => connection.headers,
    model,
    models,
    home,
    workspace: launch.cwd,
    rpc: (method: string, payload?: object) => connection.rpc(method, payload),
    ...sessionActions(running),
    ...answerActions(running),
    ...modelMenuActions(running, models.flash),
    ...routes,
    setConfig,
    restart,
    /** `dsh plugin --profile web ...args` on this home. */
    plugin: (...args: string[]) => dshPlugin(launch, 'web', ...args),
    stderr: () => earlierStderr + dsh.output.stderr,
    alive: () => dsh.alive(),
    /** Ends the process in good order and keeps the home, for `restart`. */
    shutDown: () => dsh.stop(),
    /** The same by SIGKILL, as in a crash. */
    kill: () => dsh.kill(),
    stop: () => dsh.stop().then(release),
  }
}

/** One run of the headless profile; `requests` are those of its turns. */
export async function runHeadless(prompt: string, options: HostOptions = {}) {
  const { model, launch, offline } = await prepare('headless', options)
  const result = await spawnDsh(['--profile', 'headless', ...offline, prompt], launch).closed
  await model.stop()
  return { ...result, requests: model.turns(), home: launch.home }
}
