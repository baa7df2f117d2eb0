import type { Row } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { holdOf } from '../shared/advice.ts'
import { barsOf, effortName, levelSent, tiers } from '../shared/tiers.ts'
import { describeRow } from '../why/describe.ts'

const kindOf = (row: Row) => (holdOf(row) ? 'held' : row.source === 'auto' && levelSent(row) ? 'auto' : 'user')

interface Props {
  rows: Row[]
  /** The turns whose rows are open. */
  opened: number[]
  onToggle(turn: number): void
}

/** One bar a turn, oldest first. Height is the tier, and a held turn is solid up to the tier that would have done. */
export function Chart({ rows, opened, onToggle }: Props) {
  const t = useT()
  const efforts = rows.map((row) => effortName(t, row.effort)).join(', ')
  const special = ['held', 'user'].filter((kind) => rows.some((row) => kindOf(row) === kind))
  return (
    <div className="ae-chart" role="img" aria-label={t('history.chart', { efforts })}>
      <div className="ae-chart-bars">
        <div>
          {tiers.toReversed().map((tier) => (
            <span key={tier}>{t(`tier.${tier}`)}</span>
          ))}
        </div>
        {rows.map((row) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- a shortcut to the row's own button
          <i
            key={row.turn}
            title={[`${effortName(t, row.effort)} · ${row.task}`, ...describeRow(t, row)].join('\n')}
            data-tier={barsOf(row)}
            data-kind={kindOf(row)}
            data-needed={holdOf(row)?.from}
            data-open={opened.includes(row.turn)}
            onClick={() => onToggle(row.turn)}
          />
        ))}
      </div>
      {special.length > 0 && (
        <p>
          {special.map((kind) => (
            <span key={kind}>
              <i data-kind={kind} data-tier="max" />
              {t(`history.${kind}`)}
            </span>
          ))}
        </p>
      )}
    </div>
  )
}
