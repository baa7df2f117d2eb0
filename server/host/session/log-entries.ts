import type { Row } from '../../contract/row.ts'
import type { Services } from '../services.ts'
import type { LogEntry, Session } from '../types.ts'
import { isForkProvider } from './attach.ts'
import { textOf } from './messages.ts'

const OUTCOMES: Record<string, Row['outcome']> = { completed: 'completed', 'max-tokens': 'completed', error: 'failed' }

/** Tells a session what the host has written in its log. */
export function followLogEntry({ ctx, sessions }: Services, session: Session, entry: LogEntry): void {
  const { id } = session
  switch (entry.type) {
    case 'turn/start':
      return sessions.startTurn(id, entry.data.turn, entry.time)
    case 'turn/end':
      return sessions.endTurn(id, OUTCOMES[entry.data.reason?.kind ?? ''] ?? 'stopped')
    case 'assistant/message': {
      const { message, usage: counts, interrupted: isPartial } = entry.data
      // A listener outside ours may have changed the effort, so the log has the last word.
      const effort = session.requestHeader()?.config.reasoningEffort ?? null
      return sessions.dispatch(id, { type: 'answered', text: textOf(message.content), effort, counts, isPartial })
    }
    case 'plan/mode':
      return sessions.dispatch(id, { type: 'plan-mode', active: entry.data.active })
    case 'compaction/end':
      return entry.data.error ? undefined : sessions.dispatch(id, { type: 'compacted' })
    case 'subagent/descriptor':
      // A fork in its parent's first turn has no seed to tell it by.
      if (isForkProvider(ctx, entry.data.provider))
        sessions.dispatch(id, { type: 'delegated', lineage: { forked: true } })
  }
}
