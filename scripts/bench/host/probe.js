// Measures from inside a host, with or without the plugin. It is given with --import, to see the plugin load, and as a
// row, to see its listeners.
import { createRequire, registerHooks } from 'node:module'
import { fileURLToPath } from 'node:url'

const PLUGIN = 'auto-effort'
const WATERFALLS = ['agent/pre-step', 'agent/request']

const figures = { readyAt: 0, inPluginAtStart: 0, inPlugin: [], perChunk: [], beforeRequest: [] }
let spent = 0
let cpuBefore

function timed(work) {
  const start = performance.now()
  try {
    return work()
  } finally {
    spent += performance.now() - start
  }
}

/** Stands in for the plugin's entry. `require` loads in one piece, so no other module's time is counted. */
export function loadTimed(url) {
  hooks.deregister()
  const plugin = timed(() => createRequire(url)(fileURLToPath(url)))
  const timing = (ctx) => ctx.extend({ inject: (names, use) => ctx.inject(names, (scope) => timed(() => use(scope))) })
  return { ...plugin, apply: (ctx, config) => timed(() => plugin.apply(timing(ctx), config)) }
}

const hooks = registerHooks({
  resolve(specifier, context, next) {
    const found = next(specifier, context)
    if (!found.url.endsWith('/dsh-auto-effort/lib/index.js')) return found
    const source = `import { loadTimed } from '${import.meta.url}'; export default loadTimed('${found.url}')`
    return { url: `data:text/javascript,${encodeURIComponent(source)}` }
  },
})

const print = process.stdout.write
process.stdout.write = function (text, ...rest) {
  if (String(text).includes('dsh web:')) Object.assign(figures, { readyAt: performance.now(), inPluginAtStart: spent })
  return print.call(this, text, ...rest)
}

/** All that the listener takes, waits included, less what the listeners inside it take. */
const aroundNext = (listener) =>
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

const aroundCall = (listener) =>
  function (...args) {
    const before = spent
    const result = timed(() => listener.apply(this, args))
    if (args[1]?.type === 'assistant/chunk') figures.perChunk.push(spent - before)
    return result
  }

function timeRequests(ctx) {
  // oxlint-disable-next-line no-underscore-dangle -- cordis has no public list of listeners.
  for (const [name, listeners] of Object.entries(ctx.events._hooks))
    for (const hook of listeners.filter((each) => each.ctx.fiber.name === PLUGIN))
      hook.callback = (WATERFALLS.includes(name) ? aroundNext : aroundCall)(hook.callback)

  let stepBegan = 0
  spent = 0
  cpuBefore = process.cpuUsage()
  ctx.on('session/event', (_, { type }) => {
    if (type === 'turn/start' || type === 'step/end') stepBegan = performance.now()
  })
  ctx.on('llm/stream', ({ purpose }, next) => {
    if (purpose === 'session-title') return next()
    figures.beforeRequest.push(performance.now() - stepBegan)
    figures.inPlugin.push(spent)
    spent = 0
    return next()
  })
}

function report() {
  const { user, system } = process.cpuUsage(cpuBefore)
  return { ...figures, cpu: (user + system) / 1000 }
}

async function memory() {
  await globalThis.gc({ execution: 'async', flavor: 'last-resort' })
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 2 ** 20
}

export const inject = ['webServer']

export function apply(ctx) {
  const routes = { nothing: () => {}, figures: report, memory, 'time-requests': () => timeRequests(ctx) }
  const handler = async ({ url }, response) => response.end(JSON.stringify((await routes[url.split('/')[2]]()) ?? null))
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/probe', handler }))
}
