import * as v from 'valibot'
import type { Services } from '../services.ts'
import { isChild, textOf } from '../session/messages.ts'
import type { Agent, LogEntry, Message, Session } from '../types.ts'

const delegation = v.pipe(v.string(), v.parseJson(), v.object({ prompt: v.string(), reasoning_effort: v.string() }))

/**
 * 0.2's own subagent tool takes an effort too. The child's options hold one whether it was named or inherited, so only
 * the parent's call can tell us to leave it be.
 */
export function followNamedEfforts({ ctx, sessions }: Services) {
  const calls = new WeakMap<Session, v.InferOutput<typeof delegation>[]>()

  return {
    onLogEntry(session: Session, entry: LogEntry): void {
      if (entry.type === 'turn/start') calls.delete(session)
      if (entry.type !== 'tool/call' || !entry.data.arguments.includes('reasoning_effort')) return
      const call = v.safeParse(delegation, entry.data.arguments)
      if (call.success) calls.set(session, [...(calls.get(session) ?? []), call.output])
    },

    onBrief({ session, options }: Agent, message: Message): void {
      const parent = isChild(session) && ctx.get('agents')?.get(session.header.parentSession ?? '')
      const effort = options.reasoningEffort
      if (!parent || !effort) return
      const brief = textOf(message.content)
      const isNamed = calls
        .get(parent.session)
        ?.some((call) => call.reasoning_effort === effort && brief.includes(call.prompt))
      if (isNamed) sessions.dispatch(session.id, { type: 'delegated', lineage: { effort } })
    },
  }
}
