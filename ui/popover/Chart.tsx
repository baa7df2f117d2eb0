import { courseName, quotation, summarize } from '../../locale/explain.ts'
import type { Row } from '../../server/contract/row.ts'
import { holdOf, stretchesOf } from '../../server/contract/stretches.ts'
import { tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { barsOf } from '../shared/Effort.tsx'
import css from './Chart.module.css'

const kindOf = (row: Row) => (holdOf(row) ? 'held' : row.source === 'auto' && row.effort ? 'auto' : 'user')

interface Props {
  rows: Row[]
  /** The turns whose rows are open. */
  opened: number[]
  onToggle(turn: number): void
}

/** One bar a turn, oldest first, with a step in it for each change of effort. A held turn is solid up to what would have done. */
export function Chart({ rows, opened, onToggle }: Props) {
  const t = useT()
  const efforts = rows.map((row) => courseName(t, row)).join(t('explain.comma'))
  const legend = (['held', 'user'] as const).filter((kind) => rows.some((row) => kindOf(row) === kind))
  return (
    <div className={css.chart} role="img" aria-label={t('history.chart', { efforts })}>
      <div className={css.bars}>
        <div>
          {tiers.toReversed().map((tier) => (
            <span key={tier}>{t(`tier.${tier}`)}</span>
          ))}
        </div>
        {rows.map((row) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- a shortcut to the row's own button
          <span
            key={row.turn}
            title={`${quotation(row.task)}\n${summarize(t, row)}`}
            data-open={opened.includes(row.turn)}
            data-outcome={row.outcome}
            onClick={() => onToggle(row.turn)}
          >
            {stretchesOf(row).map((stretch, index) => (
              // oxlint-disable-next-line react/no-array-index-key -- stretches are only ever added at the end
              <i key={index} data-tier={barsOf(stretch)} data-kind={kindOf(row)} data-needed={holdOf(row)?.from} />
            ))}
          </span>
        ))}
      </div>
      {legend.length > 0 && (
        <p>
          {legend.map((kind) => (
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
