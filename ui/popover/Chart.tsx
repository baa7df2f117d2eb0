import type { Row } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { holdOf } from '../shared/hold.ts'
import { barsOf, effortName, tiers } from '../shared/tiers.ts'
import { describeRow } from '../why/describe.ts'

/** One bar a turn, oldest first. Height is the tier; a hollow bar was not the judge's choice. */
export function Chart({ rows }: { rows: Row[] }) {
  const t = useT()
  const efforts = rows.map((row) => effortName(t, row.effort)).join(', ')
  return (
    <div className="ae-chart" role="img" aria-label={t('history.chart', { efforts })}>
      <div>
        {tiers.toReversed().map((tier) => (
          <span key={tier}>{t(`tier.${tier}`)}</span>
        ))}
      </div>
      {rows.map((row) => (
        <i
          key={row.turn}
          title={[`${effortName(t, row.effort)} · ${row.task}`, ...describeRow(t, row)].join('\n')}
          data-tier={barsOf(row)}
          data-kind={holdOf(row) ? 'held' : row.source === 'auto' ? 'auto' : 'user'}
        />
      ))}
    </div>
  )
}
