import { type Decision, undecided } from '../policy/decide.ts'
import { sameRoute } from '../policy/efforts.ts'
import type { Selection } from '../policy/events.ts'
import { standing } from '../policy/outlook.ts'
import { fallbackEffort } from '../policy/own-effort.ts'
import { lastOf, logOf } from './log.ts'
import type { Meet } from './meet.ts'
import type { Parts } from './parts.ts'
import { canSelect, savedDefault, selectionOf, targetOf, toSelection, withEffort } from './selection.ts'
import type { Agent } from './types.ts'

const REFRESH_MS = 5 * 60_000

/**
 * Hosts from 0.2.2: a step takes the agent's selection right after its claim, and changing the request throws. So we
 * select whenever the decision may have changed, from a snapshot of the models. Gives the function that does so.
 */
export function applyBySelecting(parts: Parts, { meet }: Meet): (agent: Agent) => void {
  const { ctx, listener, sessions, preferences, models, faults } = parts
  /** The selection as we last saw it: the host's event for a change says neither who made it nor from what. */
  const seen = new WeakMap<Agent, Selection>()
  /** Agents with no selection or request in their log. They follow the saved default, which changes unannounced. */
  const blank = new WeakSet<Agent>()
  /** The decision behind each effort that we selected in the agent's running turn. */
  const selected = new WeakMap<Agent, Map<string | null, Decision>>()
  let isSelecting = false

  function select(agent: Agent, { provider, model, effort: current }: Selection, effort: string | null) {
    if (effort === current) return
    isSelecting = true
    try {
      agent.model!.select(withEffort({ provider, model }, effort))
      seen.set(agent, { provider, model, effort })
    } finally {
      isSelecting = false
    }
  }

  function decideOn(agent: Agent, offered: Selection): void {
    const { id } = agent.session
    const target = targetOf(ctx, offered, models.known(offered))
    const isKnown = typeof target.model !== 'string'
    if (!isKnown) void models.lookUp(offered)
    const decision = sessions.decide(id, target)
    if (decision) {
      selected.set(agent, new Map(selected.get(agent)).set(decision.send, decision))
      return select(agent, offered, decision.send)
    }
    // Between turns the host's picker shows the selection, so the user's own effort goes back at once.
    const next = standing(sessions.state(id), target, sessions.world())
    if (isKnown && next.row.level === null) select(agent, offered, next.send)
  }

  function apply(agent: Agent): void {
    const offered = canSelect(agent) && selectionOf(agent)
    if (!offered) return
    const { id } = agent.session
    meet(agent)
    seen.set(agent, offered)
    // An idle session that we have never changed may still follow the saved default.
    if (sessions.state(id).turn) sessions.dispatch(id, { type: 'offered', selection: offered, compare: false })
    try {
      decideOn(agent, offered)
    } catch (error) {
      faults.report('host', error, id)
      select(agent, offered, fallbackEffort(sessions.state(id), offered))
    }
  }

  async function prepare(agent: Agent): Promise<void> {
    const offered = canSelect(agent) && selectionOf(agent)
    if (!offered) return
    seen.set(agent, offered)
    if (!agent.session.requestHeader() && !lastOf(logOf(agent.session), 'model/selection')) blank.add(agent)
    await models.lookUp(offered)
  }

  async function onMenuChoice(agent: Agent, before: Selection | undefined, selection: Selection): Promise<void> {
    const isSameRoute = sameRoute(before, selection)
    if (isSameRoute && before?.effort === selection.effort) return
    meet(agent)
    seen.set(agent, selection)
    sessions.dispatch(agent.session.id, {
      type: 'selected',
      selection,
      isPick: isSameRoute && selection.effort !== null,
    })
    // The wait also takes us out of the log's listener, where selecting throws.
    await models.lookUp(selection)
    apply(agent)
  }

  const agents = () => ctx.get('agents')?.list().filter(canSelect) ?? []
  const applyTo = (agent: Agent | undefined) => agent && faults.contain('host', () => apply(agent), agent.session.id)
  const refresh = () => agents().length > 0 && models.refresh(agents().flatMap((agent) => selectionOf(agent) ?? []))

  listener.on('agent/created', ({ agent }) => prepare(agent))
  listener.on('agent/inbox/claimed', ({ agent }) => apply(agent))
  listener.on('tools/result', ({ agent }) => agent && apply(agent))
  listener.on('llm/adapters-updated', refresh)
  listener.on('settings/updated', refresh)
  listener.on('session/event', (session, entry) => {
    if (entry.type !== 'model/selection' && entry.type !== 'turn/end') return
    const agent = ctx.get('agents')?.get(session.id)
    if (!agent || !canSelect(agent)) return
    if (entry.type === 'turn/end') return void selected.delete(agent)
    // The host saves a menu choice as the default only after it has logged it.
    const before = blank.delete(agent) && !session.requestHeader() ? savedDefault(ctx) : seen.get(agent)
    return isSelecting ? undefined : onMenuChoice(agent, before, toSelection(entry.data))
  })

  listener.amend('agent/request', async ({ agent, turn, signal }, config) => {
    if (!canSelect(agent)) return config
    const { id } = agent.session
    const sent = toSelection(config)
    const target = targetOf(ctx, sent, await models.lookUp(sent, signal))
    if (signal.aborted) return config
    if (typeof target.model === 'string') faults.report('models', target.model, id)
    sessions.joinTurn(id, turn)
    // A pick or a remote verdict may have come in since the step took its selection.
    const latest = sessions.decide(id, target)!
    const made = [selected.get(agent)?.get(sent.effort), latest].find(
      (decision) => decision?.send === sent.effort && sameRoute(decision.row, sent),
    )
    sessions.record(id, made ?? undecided(latest, target))
    return config
  })

  sessions.onPick((session) => applyTo(ctx.get('agents')?.get(session)))
  preferences.onChange(() =>
    agents()
      .filter((agent) => seen.has(agent))
      .forEach(applyTo),
  )
  for (const agent of agents()) prepare(agent).catch((error) => faults.report('host', error))
  ctx.effect(() => {
    const timer = setInterval(() => faults.contain('models', refresh), REFRESH_MS).unref()
    return () => clearInterval(timer)
  })

  return applyTo
}
