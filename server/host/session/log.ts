import type { LogEntry, Session } from '../types.ts'

export const logOf = (session: Session): readonly LogEntry[] => session.snapshotEvents?.() ?? session.events ?? []

export const lastOf = <T extends LogEntry['type']>(log: readonly LogEntry[], type: T) =>
  log.findLast((entry) => entry.type === type) as LogEntry<T> | undefined
