import type { Row } from '../../server/http/wire.ts'

/** The cache hold, unless something later in the turn raised the level past it. */
export const holdOf = (row: Row | null | undefined) =>
  row?.changes.find((change) => change.kind === 'hold' && change.to === row.level)
