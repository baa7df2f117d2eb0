import { isDeepStrictEqual } from 'node:util'
import { promptTokens } from '../../policy/booking.ts'
import { tierOf } from '../../policy/efforts.ts'
import { menuChoices, toSelection } from '../effort/selection.ts'
import type { Services } from '../services.ts'
import type { Agent, Context, LogEntry, Session } from '../types.ts'
import { lastOf, logOf } from './log.ts'
import { isChild, textOf } from './messages.ts'

export const isForkProvider = (ctx: Context, provider: string): boolean =>
  !!ctx.get('subagents')?.getProvider(provider)?.inheritsParentContext

function lastReply(log: readonly LogEntry[]) {
  const entry = log.findLast(
    ({ type, data }) => (type === 'assistant/message' && data.usage) || (type === 'compaction/end' && !data.error),
  )
  if (entry?.type !== 'assistant/message') return null
  return { text: textOf(entry.data.message.content), prompt: promptTokens(entry.data.usage!), at: entry.time }
}

/** The start of the last turn that a fork took over. */
const branchPoint = (fork: Session) =>
  lastOf(logOf(fork).slice(0, fork.inheritedEventCount ?? fork.header.seedLength), 'turn/start')

/** Catches a session up, once per agent, with what happened before we listened. */
export function createAttach({ ctx, sessions }: Services) {
  const attached = new WeakSet<Agent>()
  const unnamedForks = new WeakSet<Agent>()

  function adoptChild({ session, options }: Agent, parent: string) {
    const { turn: running, lastTurn: turn, sent } = sessions.state(parent)
    const level = running?.request?.row.level ?? (sent?.effort ? tierOf(sent.effort, []) : null)
    const provider = lastOf(logOf(session), 'subagent/descriptor')?.data.provider
    const forked = !!session.header.seedLength || (!!provider && isForkProvider(ctx, provider))
    const lineage = { parent, turn, level, forked, effort: options.autoEffort?.effort ?? null }
    sessions.dispatch(session.id, { type: 'delegated', lineage })
  }

  function linkToOrigin(agent: Agent): void {
    const { session } = agent
    const { parentSession, isSeeded } = session.header
    if (parentSession && isChild(session)) adoptChild(agent, parentSession)
    else if (parentSession) sessions.fork(session.id, parentSession, branchPoint(session)?.data.turn ?? 0)
    else if (isSeeded) unnamedForks.add(agent)
  }

  function attachSession(agent: Agent): void {
    if (attached.has(agent)) return
    attached.add(agent)
    const { session } = agent
    const { id } = session
    const log = logOf(session)
    const { own, sent, lineage, forkedFrom } = sessions.state(id)
    if (Object.keys(own).length === 0 && !sent && !lineage && !forkedFrom) linkToOrigin(agent)
    if (agent.status !== 'running') sessions.endTurn(id)
    sessions.dispatch(id, { type: 'plan-mode', active: lastOf(log, 'plan/mode')?.data.active ?? false })
    const chosen = lastOf(log, 'model/selection')
    if (chosen) menuChoices.set(agent, chosen.data)

    const logged = session.requestHeader()?.config
    if (!logged || isDeepStrictEqual(toSelection(logged), sent)) return
    // A child's log begins with its parent's turns, whose level its lineage already holds.
    const reply = isChild(session) ? null : lastReply(log)
    const lastTurn = lastOf(log, 'turn/start')?.data.turn ?? 0
    sessions.dispatch(id, { type: 'caught-up', sent: toSelection(logged), lastTurn, reply })
  }

  /** From 0.2.2 a fork does not name its source, so we look for the session that has its last turn. */
  async function findForkSource(agent: Agent): Promise<void> {
    const start = unnamedForks.delete(agent) && branchPoint(agent.session)
    if (!start) return
    const { turn } = start.data
    const hasTurn = (other: Session) =>
      logOf(other).some(({ type, time }) => type === 'turn/start' && time === start.time)
    // Its other forks have that turn too, and are younger.
    const [open] = (ctx.get('agents')?.list() ?? [])
      .map(({ session }) => session)
      .filter((other) => !isChild(other) && other.header.createdAt < agent.session.header.createdAt && hasTurn(other))
      .toSorted((a, b) => a.header.createdAt - b.header.createdAt)
    const source = open?.id ?? (await sessions.findByTurn(turn, start.time))
    if (source) sessions.fork(agent.session.id, source, turn)
  }

  return { attachSession, findForkSource }
}
