import type { Change, Row } from '../../server/http/wire.ts'
import type { Standing } from '../store/steer.ts'

type Hold = Extract<Change, { kind: 'hold' }>

/** The cache hold, unless something later in the turn raised the level past it. */
export const holdOf = (row: Row | null | undefined) =>
  row?.changes.find((change): change is Hold => change.kind === 'hold' && change.to === row.level)

/** The user picked low, and the draft is judged max. */
export const isUnderpowered = ({ once, pick }: Standing, draft: Row | null | undefined): boolean =>
  (once ?? pick) === 'low' && draft?.tier === 'max' && draft.level === 'low'
