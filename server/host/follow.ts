import type { Meet } from './meet.ts'
import { saidIn, textOf } from './messages.ts'
import type { Parts } from './parts.ts'
import { createToolOutcomes } from './tool-outcome.ts'
import type { LogEntry, Session } from './types.ts'

/** Tells each session what happens in the host. Wire it first: the other listeners read the state that it leaves. */
export function followHost({ ctx, listener, sessions }: Parts, { meet, isFork }: Meet): void {
  const tools = createToolOutcomes()

  function onLogEntry(session: Session, entry: LogEntry): void {
    const { id } = session
    tools.follow(session, entry)
    switch (entry.type) {
      case 'turn/start': {
        const agent = ctx.get('agents')?.get(id)
        if (agent) meet(agent)
        return sessions.startTurn(id, entry.data.turn)
      }
      case 'turn/end':
        return sessions.endTurn(id)
      case 'assistant/message': {
        const { message, usage } = entry.data
        // A listener outside ours may have changed the effort, so the log has the last word.
        const effort = session.requestHeader()?.config.reasoningEffort ?? null
        return sessions.dispatch(id, { type: 'answered', text: textOf(message.content), effort, counts: usage })
      }
      case 'plan/mode':
        return sessions.dispatch(id, { type: 'plan-mode', active: entry.data.active })
      case 'compaction/end':
        return entry.data.error ? undefined : sessions.dispatch(id, { type: 'compacted' })
      case 'subagent/descriptor':
        // A fork in its parent's first turn has no seed to tell it by.
        if (isFork(entry.data.provider)) sessions.dispatch(id, { type: 'delegated', lineage: { forked: true } })
    }
  }

  listener.on('agent/created', ({ agent }) => meet(agent))
  listener.on('session/event', onLogEntry)

  listener.on('agent/inbox/claimed', ({ agent, message, turn }) => {
    meet(agent)
    sessions.joinTurn(agent.session.id, turn)
    const said = saidIn(message, agent.session)
    if (said) sessions.hear(agent.session.id, said)
  })

  listener.on('tools/result', (call, result) => {
    // The model's code wraps its calls in one more, whose success would hide their failures.
    if (!call.agent || (call.name === 'run_code' && !result.isError)) return
    const outcome = tools.outcomeOf(call.agent.session, call, result)
    if (outcome !== 'neither')
      sessions.dispatch(call.agent.session.id, { type: 'tool-ended', failed: outcome === 'failed' })
  })
}
