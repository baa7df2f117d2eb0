import { logOf } from './log.ts'
import { isChild } from './messages.ts'
import type { Context, LogEntry, Session } from './types.ts'

const messageId = (entry: LogEntry | undefined) => (entry?.type === 'user/message' ? entry.data.id : undefined)

/**
 * The session that the user forked this one from. 0.2.2 does not name it, so there it is the open session that has our
 * last message in the same place: the oldest such, since other forks of it have that message too.
 */
export function forkSource(ctx: Context, fork: Session, log: readonly LogEntry[]): string | undefined {
  const { parentSession, isSeeded, createdAt } = fork.header
  if (parentSession || !isSeeded) return parentSession
  const place = log.findLastIndex(messageId)
  if (place < 0) return undefined
  return (ctx.get('agents')?.list() ?? [])
    .map(({ session }) => session)
    .filter((session) => !isChild(session) && session.header.createdAt < createdAt)
    .toSorted((a, b) => a.header.createdAt - b.header.createdAt)
    .find((session) => messageId(logOf(session)[place]) === messageId(log[place]))?.id
}
