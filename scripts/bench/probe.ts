// Measures from inside a host, with or without the plugin. It is loaded with --require, so that it sees the plugin load.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequire, registerHooks } from 'node:module'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { fileURLToPath } from 'node:url'

/** The host's cordis context, which has no typings here. */
type Context = any
type Listener = (this: unknown, ...args: any[]) => any

export interface Figures {
  readyAt: number
  inPluginAtStart: number
  /** One entry per request, as is `beforeRequest`. */
  inPlugin: number[]
  beforeRequest: number[]
  cpu: number
}

// An import would fix the module's exports before the 0.2 executable has patched them.
const { copyFileSync } = process.getBuiltinModule('node:fs')

const PLUGIN = 'auto-effort'
const WATERFALLS = ['agent/pre-step', 'agent/request']

const figures: Figures = { readyAt: 0, inPluginAtStart: 0, inPlugin: [], beforeRequest: [], cpu: 0 }
const loopDelay = monitorEventLoopDelay({ resolution: 1 })
let spent = 0
let cpuBefore: NodeJS.CpuUsage | undefined

function timed<T>(work: () => T): T {
  const start = performance.now()
  try {
    return work()
  } finally {
    spent += performance.now() - start
  }
}

/** Replaces the plugin's entry. `require` loads in one piece, so no other module's time is counted. */
function loadTimed(url: string) {
  const copy = fileURLToPath(new URL('timed.js', url))
  copyFileSync(new URL(url), copy)
  const plugin = timed(() => createRequire(url)(copy))
  const timing = (ctx: Context) =>
    ctx.extend({
      inject: (names: string[], use: Listener) => ctx.inject(names, (scope: Context) => timed(() => use(scope))),
    })
  return { ...plugin, apply: (ctx: Context, config: unknown) => timed(() => plugin.apply(timing(ctx), config)) }
}

registerHooks({
  load(url, context, next) {
    if (!url.endsWith('/dsh-auto-effort/lib/index.js')) return next(url, context)
    return { format: 'module', shortCircuit: true, source: `export default probe.loadTimed(${JSON.stringify(url)})` }
  },
})

const print: Listener = process.stdout.write
process.stdout.write = function (text: unknown, ...rest: unknown[]) {
  if (String(text).includes('dsh web:')) Object.assign(figures, { readyAt: performance.now(), inPluginAtStart: spent })
  return print.call(this, text, ...rest)
}

/** All that the listener takes, waits included, less what the listeners inside it take. */
const aroundNext = (listener: Listener): Listener =>
  async function (step, next) {
    let start = performance.now()
    const result = await listener.call(this, step, async () => {
      spent += performance.now() - start
      const inner = await next()
      start = performance.now()
      return inner
    })
    spent += performance.now() - start
    return result
  }

const aroundCall = (listener: Listener): Listener =>
  function (...args) {
    return timed(() => listener.apply(this, args))
  }

function timeRequests(ctx: Context) {
  // oxlint-disable-next-line no-underscore-dangle -- cordis has no public list of listeners.
  for (const [name, listeners] of Object.entries<any[]>(ctx.events._hooks)) {
    // Ours only passes a turn's stream on, so its time would be that of the listeners inside it.
    if (name === 'llm/stream') continue
    for (const hook of listeners.filter((each) => each.ctx.fiber.name === PLUGIN))
      hook.callback = (WATERFALLS.includes(name) ? aroundNext : aroundCall)(hook.callback)
  }

  let stepBegan = 0
  spent = 0
  cpuBefore = process.cpuUsage()
  ctx.on('session/event', (_: unknown, { type }: { type: string }) => {
    if (type === 'turn/start' || type === 'step/end') stepBegan = performance.now()
  })
  ctx.on('llm/stream', ({ purpose }: { purpose?: string }, next: () => unknown) => {
    if (purpose === 'session-title') return next()
    figures.beforeRequest.push(performance.now() - stepBegan)
    figures.inPlugin.push(spent)
    spent = 0
    return next()
  })
}

function report(): Figures {
  const { user, system } = process.cpuUsage(cpuBefore)
  return { ...figures, cpu: (user + system) / 1000 }
}

async function memory() {
  await globalThis.gc!({ execution: 'async', flavor: 'last-resort' })
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 2 ** 20
}

function watchLoop() {
  loopDelay.reset()
  loopDelay.enable()
}

function longestStall() {
  loopDelay.disable()
  return loopDelay.max / 1e6
}

function apply(ctx: Context) {
  const routes: Record<string, () => unknown> = {
    figures: report,
    memory,
    'time-requests': () => timeRequests(ctx),
    'watch-loop': watchLoop,
    'longest-stall': longestStall,
  }
  const handler = async ({ url = '' }: IncomingMessage, response: ServerResponse) =>
    response.end(JSON.stringify((await routes[url.replace('/probe/', '')]!()) ?? null))
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/probe', handler }))
}

Object.assign(globalThis, { probe: { inject: ['webServer'], apply, loadTimed } })
