import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { temporaryDirectory } from './cleanup.ts'
import { bootWeb, dshPlugin, rpc, spawnDsh } from './dsh.ts'
import { offlineEnvironment, type Profile, writePatch, writeSettings } from './home.ts'
import { type Script, startModel } from './model/server.ts'
import { currentTarball } from './plugin.ts'
import { followEvents, sessionActions } from './sessions.ts'
import { until } from './until.ts'

export interface HostOptions {
  /** The `config` of the plugin's row. */
  config?: unknown
  /** More rows for the profile's cordis.patch.yml. */
  rows?: object[]
  /** More sections for the host's settings.yaml. */
  settings?: object
  env?: NodeJS.ProcessEnv
  /** A DSH home to use and leave in place, instead of a temporary one. */
  home?: string
  /** What `dsh plugin add` installs, the current source by default; `false` installs nothing. */
  plugin?: string | false
  script?: Script
  /** More arguments for `dsh web`. */
  args?: string[]
}

export type Host = Awaited<ReturnType<typeof startHost>>

async function prepare(profile: Profile, options: HostOptions) {
  const scratch = temporaryDirectory()
  const home = options.home ?? join(scratch.path, 'home')
  const cwd = join(scratch.path, 'project')
  const model = await startModel()
  model.script(options.script)
  await mkdir(cwd)
  await writeSettings(home, model.url, options.settings)
  if (options.plugin !== false) await dshPlugin(home, profile, 'add', options.plugin ?? (await currentTarball()))
  await writePatch(home, profile, options.config, options.rows)
  const release = () => model.stop().then(scratch.remove)
  return { model, release, place: { home, cwd, env: { ...offlineEnvironment(model.url), ...options.env } } }
}

function pluginRoutes(url: string) {
  const request = (route: string, init?: RequestInit) => fetch(`${url}/auto-effort/${route}`, init)

  async function json(route: string, init?: RequestInit) {
    const response = await request(route, init)
    // The host answers an unknown GET with its page and a 200.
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
  const { model, place, release } = await prepare('web', options)
  const logs = new Map()
  const boot = (port: number | string) => bootWeb(place, port, ['--no-open', ...(options.args ?? [])])
  let dsh = await boot(0)
  let earlierStderr = ''
  const { url } = dsh
  const routes = pluginRoutes(url)
  const { workspace } = await rpc(url, 'workspace.create', { path: place.cwd })
  await followEvents(url, logs)

  function assertAlive() {
    if (!dsh.alive()) throw new Error(`The host has exited:\n${dsh.output.stderr}`)
  }

  /** Stops the host if it still runs, and starts it again on the same home and port. */
  async function restart() {
    await dsh.stop()
    earlierStderr += dsh.output.stderr
    dsh = await boot(new URL(url).port)
    await followEvents(url, logs)
  }

  /** Edits the plugin's row as a user would. A running host is waited for until the `settings` route shows a change. */
  async function setConfig(config: unknown) {
    const write = () => writePatch(place.home, 'web', config, options.rows)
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

  return {
    url,
    model,
    home: place.home,
    workspace: place.cwd,
    rpc: (method: string, payload?: object) => rpc(url, method, payload),
    ...sessionActions({ url, workspaceId: workspace.workspaceId, model, logs, assertAlive }),
    ...routes,
    setConfig,
    restart,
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
  const { model, place } = await prepare('headless', options)
  const result = await spawnDsh(['--profile', 'headless', prompt], place).closed
  await model.stop()
  return { ...result, requests: model.turns(), home: place.home }
}
