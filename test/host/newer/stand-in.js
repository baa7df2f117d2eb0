import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { pathToFileURL } from 'node:url'

// DSH 0.2.2 cannot run here. This row loads the installed plugin into the real 0.1 host and shows it 0.2.2's rules, as
// read from that version's source: `agent.model`, a selection captured right after the claim, a throw when
// `agent/request` changes it, `model/selection` entries, a blank session that follows the saved default, a fork that
// does not name its source, and `startActivation` in place of `start`.

const installed = join(process.env.DSH_HOME, 'profiles/web/node_modules/dsh-auto-effort/lib/index.js')
const plugin = await import(pathToFileURL(installed).href)

const selectionIn = ({ provider, model, reasoningEffort }) => ({
  provider,
  model,
  ...(reasoningEffort && { reasoningEffort }),
})

function lastUsed({ session }) {
  const { config, adapterDefaults } = session.requestHeader() ?? {}
  return config && selectionIn(adapterDefaults?.reasoningEffort ? { ...config, reasoningEffort: undefined } : config)
}

function inherited(ctx, { session, options }) {
  if (session.header.origin !== 'subagent') return undefined
  const parent = lastUsed(ctx.get('agents').get(session.header.parentSession))
  return selectionIn({ ...(parent?.model === options.model && parent), ...options })
}

function hideSource(session) {
  const { parentSession, ...header } = session.header
  if (parentSession && header.origin !== 'subagent')
    Object.defineProperty(session, 'header', { value: { ...header, isSeeded: true } })
}

/** A log whose listeners may not append to it. Our entries bypass the real log, which an unknown type would break. */
function createLog() {
  const listeners = new Set()
  let depth = 0
  function tell(listener, ...args) {
    depth++
    try {
      return listener(...args)
    } finally {
      depth--
    }
  }
  function append(session, type, data) {
    if (depth > 0) throw new Error('session.append cannot be called from a session/event listener')
    for (const listener of listeners) tell(listener, session, { type, time: Date.now(), data })
  }
  return { listeners, tell, append }
}

function equipAgents(ctx, log, captured) {
  const savedDefault = () => selectionIn(ctx.get('agentDefaultModel').currentSelection())
  /** 0.2.2 logs a menu choice before it saves the default, where 0.1 has saved it by the time we hear of it. */
  let defaultBeforeChoice

  function equip({ agent }) {
    const first = inherited(ctx, agent)
    hideSource(agent.session)
    let pending
    agent.model = {
      current: () => pending ?? lastUsed(agent) ?? first ?? savedDefault(),
      select(selection) {
        if (isDeepStrictEqual(selectionIn(selection), pending ?? lastUsed(agent))) return
        const before = pending
        pending = selectionIn(selection)
        try {
          log.append(agent.session, 'model/selection', pending)
        } catch (error) {
          pending = before
          throw error
        }
      },
    }
  }
  ctx.on('agent/created', equip, { prepend: true, global: true })

  function capture(_assembly, { agent }, next) {
    if (agent) captured.set(agent, agent.model.current())
    return next()
  }
  ctx.on('system-prompt/assemble', capture, { prepend: true, global: true })

  ctx.inject(['apiProxy'], ({ apiProxy: { sessions } }) => {
    const { selectModel } = sessions
    sessions.selectModel = async (request) => {
      const before = savedDefault()
      const reply = await selectModel(request)
      defaultBeforeChoice = before
      if (reply.result.ok) ctx.get('agents').get(request.payload.sessionId).model.select(reply.result.value.selected)
      defaultBeforeChoice = undefined
      return reply
    }
  })

  return { currentSelection: () => defaultBeforeChoice ?? savedDefault() }
}

function newerListener(name, listener, log, captured) {
  if (name === 'session/event') {
    log.listeners.add(listener)
    return (...args) => log.tell(listener, ...args)
  }
  if (name === 'agent/pre-step')
    return (step, next) => listener({ ...step, modelSelection: captured.get(step.agent) }, next)
  if (name !== 'agent/request') return listener
  return async (step, next) => {
    const { reasoningEffort: _, ...rest } = await next()
    const fixed = { ...rest, ...captured.get(step.agent) }
    const returned = await listener(step, async () => fixed)
    if (isDeepStrictEqual(selectionIn(returned), selectionIn(fixed))) return returned
    throw new Error('agent/request cannot change the provider, model or reasoning effort')
  }
}

function newerSubagents(subagents) {
  return {
    getProvider: (name) => subagents.getProvider(name),
    /** 0.2.2 reads these flat fields only, and its signal does not reach a child that has started. */
    async startActivation({ provider, delivery, label, prompt, parent, agentOptions, maxDepth }) {
      if (delivery !== 'caller') throw new Error('The result would not come back to the caller.')
      const { signal } = new AbortController()
      const run = await subagents.start(provider, { label, prompt, parent, agentOptions, maxDepth, signal })
      return { childId: run.id, result: run.result, dispose: () => run.dispose() }
    },
  }
}

export function apply(ctx, config) {
  const [log, captured] = [createLog(), new WeakMap()]
  const agentDefaultModel = equipAgents(ctx, log, captured)
  const newer = {
    on(name, listener, options) {
      const dispose = ctx.on(name, newerListener(name, listener, log, captured), options)
      return () => [dispose(), log.listeners.delete(listener)]
    },
    get(name) {
      if (name === 'agentDefaultModel') return agentDefaultModel
      return name === 'subagents' ? newerSubagents(ctx.get(name)) : ctx.get(name)
    },
    inject: (names, use) => names.includes('apiProxy') || ctx.inject(names, use),
    effect: (start) => ctx.effect(start),
  }
  plugin.apply(newer, config)
}
