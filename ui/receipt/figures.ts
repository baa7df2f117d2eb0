import { currencyOf, formatDuration, formatPercent, formatTokens } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import type { Row } from '../../server/contract/row.ts'
import { type Total, totalsOf } from './totals.ts'

export function turnFigures(t: Translate, row: Row) {
  const { output, cacheHit, ms } = totalsOf([row], currencyOf(t))
  const shown = (total: Total, format: (value: number) => string) =>
    total ? format(total.value) : t('receipt.unknown')
  return {
    output: shown(output, formatTokens),
    cacheHit: shown(cacheHit, formatPercent),
    time: shown(ms, (value) => formatDuration(t, value)),
  }
}
