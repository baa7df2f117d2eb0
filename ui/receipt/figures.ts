import type { Row } from '../../server/http/wire.ts'
import { formatDuration, formatPercent, formatTokens } from '../shared/format.ts'
import type { Translate } from '../store/words.ts'
import { cacheHit } from './totals.ts'

export function turnFigures(t: Translate, row: Row) {
  const { usage } = row
  const hit = cacheHit([row])
  const unknown = t('receipt.unknown')
  return {
    output: usage ? formatTokens(usage.outputTokens) : unknown,
    cacheHit: hit ? formatPercent(hit.value) : unknown,
    time: usage ? formatDuration(t, usage.ms) : unknown,
  }
}
