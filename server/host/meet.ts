import { isDeepStrictEqual } from 'node:util'
import { tierOf } from '../policy/efforts.ts'
import { initialState } from '../policy/state.ts'
import { promptTokens } from '../policy/usage.ts'
import { forkSource } from './fork-source.ts'
import { lastOf, logOf } from './log.ts'
import { isChild, textOf } from './messages.ts'
import type { Parts } from './parts.ts'
import { toSelection } from './selection.ts'
import type { Agent, LogEntry } from './types.ts'

function lastReply(log: readonly LogEntry[]) {
  const entry = log.findLast(
    ({ type, data }) => (type === 'assistant/message' && data.usage) || (type === 'compaction/end' && !data.error),
  )
  if (entry?.type !== 'assistant/message') return null
  return { text: textOf(entry.data.message.content), prompt: promptTokens(entry.data.usage!), at: entry.time }
}

export type Meet = ReturnType<typeof createMeet>

/** Catches up, once per agent, with what happened before we listened: its parent, its plan mode, its last request. */
export function createMeet({ ctx, sessions }: Parts) {
  const met = new WeakSet<Agent>()

  function adopt({ session, options }: Agent, parent: string, log: readonly LogEntry[]) {
    const { turn: running, lastTurn: turn, sent } = sessions.state(parent)
    const level = running?.request?.row.level ?? (sent?.effort ? tierOf(sent.effort, []) : null)
    const provider = lastOf(log, 'subagent/descriptor')?.data.provider
    const forked = !!session.header.seedLength || (!!provider && isFork(provider))
    const effort = options.autoEffort?.effort ?? null
    sessions.dispatch(session.id, { type: 'delegated', lineage: { parent, turn, level, forked, effort } })
  }

  const isFork = (provider: string) => !!ctx.get('subagents')?.getProvider(provider)?.inheritsParentContext

  function meet(agent: Agent): void {
    if (met.has(agent)) return
    met.add(agent)
    const { session } = agent
    const { id, header } = session
    const log = logOf(session)
    if (sessions.state(id) === initialState) {
      const source = isChild(session) ? header.parentSession : forkSource(ctx, session, log)
      if (source && isChild(session)) adopt(agent, source, log)
      else if (source) sessions.dispatch(id, { type: 'forked', from: sessions.state(source) })
    }
    sessions.dispatch(id, { type: 'plan-mode', active: lastOf(log, 'plan/mode')?.data.active ?? false })

    const logged = session.requestHeader()?.config
    if (!logged || isDeepStrictEqual(toSelection(logged), sessions.state(id).sent)) return
    // A child's log begins with its parent's turns, whose level its lineage already holds.
    const reply = isChild(session) ? null : lastReply(log)
    const lastTurn = lastOf(log, 'turn/start')?.data.turn ?? 0
    sessions.dispatch(id, { type: 'met', sent: toSelection(logged), lastTurn, reply })
  }

  return { meet, isFork }
}
