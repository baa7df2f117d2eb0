import { isDeepStrictEqual } from 'node:util'

// No DSH 0.2.2 or later is published in a form that runs here. This row gives the real 0.2.1 those versions' rules, as
// read from their source. Each of the options adds one more that only the latest of them have.

export const inject = [
  'agents',
  'sessionController',
  'sessionProjections',
  'commands',
  'connection',
  'webServer',
  'llm',
]

const selectionIn = ({ provider, model, reasoningEffort }) => ({
  provider,
  model,
  ...(reasoningEffort && { reasoningEffort }),
})

/** Runs before every listener of the event, however early that was added. */
function before(ctx, event, listener) {
  ctx.on('internal/dispatch', (_mode, name, [payload]) => name === event && listener(payload), { global: true })
}

/** `agent.model`, over the selection that the host's model menu sets. */
function offerSelection(ctx) {
  const { agents } = ctx.sessionController
  before(ctx, 'agent/created', ({ agent }) => {
    const selection = agents.selectionFor(agent)
    if (agent.session.header.origin === 'subagent') selection.current = selectionIn(agent.options)
    // From the log, so that a listener of `model/selection` already sees the new one.
    const pending = () => ctx.sessionProjections.stateOf(agent.session, 'modelSelection').pending
    const current = () => selectionIn(pending() ?? selection.current)
    function select(next) {
      const isRecorded = (pending() || agent.session.requestHeader()) && isDeepStrictEqual(selectionIn(next), current())
      if (!isRecorded) agents.selectForNextRequest(agent, selectionIn(next))
    }
    agent.model = { current, select }
  })
  before(ctx, 'agent/pre-step', (step) => {
    step.modelSelection = selectionIn(agents.selectionFor(step.agent).assembled)
  })
}

/** The selection is captured right after the claim, and a listener of `agent/request` that changes it fails the turn. */
function fixSelection(ctx) {
  async function check({ agent }, next) {
    const config = await next()
    const captured = ctx.sessionController.agents.selectionFor(agent).assembled
    if (isDeepStrictEqual(selectionIn(config), selectionIn(captured))) return config
    throw new Error('agent/request cannot change the provider, model or reasoning effort')
  }
  // Added again before each request, so as to be outside every other listener.
  let remove
  before(ctx, 'agent/request', () => {
    remove?.()
    remove = ctx.on('agent/request', check, { prepend: true, global: true })
  })
}

function addCommand(ctx, name, run) {
  function handler(call) {
    run(call)
    return { kind: 'success', text: 'Done.' }
  }
  ctx.effect(() => ctx.commands.register({ name, description: name, input: { hint: name }, handler }))
}

const options = {
  /** `/withdraw <effort>` takes an effort off every model's list, which only `llm/models-updated` announces. */
  modelsUpdated(ctx) {
    const resolve = ctx.llm.resolveModelInfo.bind(ctx.llm)
    let withdrawn
    ctx.llm.resolveModelInfo = async (...route) => {
      const info = await resolve(...route)
      const efforts = info.reasoning?.efforts.filter(({ id }) => id !== withdrawn)
      return efforts ? { ...info, reasoning: { ...info.reasoning, efforts } } : info
    }
    addCommand(ctx, 'withdraw', ({ rawInput }) => {
      withdrawn = rawInput.trim()
      ctx.emit('llm/models-updated', 'deepseek-official')
    })
  },

  /** `/continue` does what the Continue button under a failed turn does. */
  retry(ctx) {
    addCommand(ctx, 'continue', ({ agent }) =>
      agent.followup({ id: crypto.randomUUID(), role: 'user', content: [], source: { kind: 'retry' } }),
    )
  },

  /** A fork does not name its source. */
  unnamedForks({ agents }) {
    const create = agents.create.bind(agents)
    agents.create = (request) => {
      const { parentSession: _, ...meta } = request.meta ?? {}
      return create(meta.isSeeded && meta.origin !== 'subagent' ? { ...request, meta } : request)
    }
  },

  /** The server guards a plugin's routes and hands it the peer. The header `x-stand-in-principal` makes that a guest. */
  peerGuard(ctx) {
    const { connection, webServer } = ctx
    const register = webServer.register.bind(webServer)
    const guarded = (handler) => (request, response) => {
      const { peer, rejection } = connection.admit(request)
      if (rejection) return response.writeHead(rejection).end()
      const kind = request.headers['x-stand-in-principal'] ?? peer.principal.kind
      return handler(request, response, { principal: { kind } })
    }
    webServer.register = (route) =>
      register(route.path.startsWith('/auto-effort') ? { ...route, handler: guarded(route.handler) } : route)
  },
}

export function apply(ctx, config) {
  offerSelection(ctx)
  fixSelection(ctx)
  for (const name of config.options) options[name](ctx)
  ctx.provide('standIn', {})
}
