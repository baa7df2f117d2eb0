import { useState } from 'react'
import { byModel, byProject, describeWorth, loweredByUser, raisedByUser } from '../../locale/insights/stats.ts'
import { type Figures, type Overview as Reply, sumFigures } from '../../server/contract/insights.ts'
import { OUTPUT_RATIO } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { FailureNotice } from '../shared/Notice.tsx'
import { Segmented } from '../shared/Segmented.tsx'
import text from '../shared/text.module.css'
import { useRoute } from '../store/hooks.ts'
import { Breakdown, columns, Figure } from './Breakdown.tsx'
import { Chart } from './Chart.tsx'
import css from './overview.module.css'
import { Suggestion } from './Suggestion.tsx'

const periods = ['7', '30', '90'] as const

function Corrections({ sum }: { sum: Figures }) {
  const t = useT()
  const lines = [
    ['work', '↑', sum.raisedByWork],
    ['up', '↑', raisedByUser(sum)],
    ['down', '↓', loweredByUser(sum)],
  ] as const
  return (
    <dl className={css.corrections}>
      {lines.map(([name, arrow, count]) => (
        <div key={name}>
          <dt>
            <span aria-hidden>{arrow}</span> {t(`overview.corrected.${name}`)}
            <small>{t(`overview.correctedBy.${name}`, sum)}</small>
          </dt>
          <dd>{t('overview.turnCount', { count })}</dd>
        </div>
      ))}
    </dl>
  )
}

function Report({ overview }: { overview: Reply }) {
  const t = useT()
  const { totals } = overview
  const [sum, worth] = [sumFigures(totals), describeWorth(t, totals)]
  return (
    <>
      <dl className={css.tiles}>
        {columns.map((column) => (
          <div key={column}>
            <dt>{t(`overview.column.${column}`)}</dt>
            <dd>
              <Figure figures={sum} column={column} />
            </dd>
          </div>
        ))}
      </dl>
      {worth && <p className={css.worth}>{worth}</p>}
      <Chart overview={overview} />
      <section tabIndex={-1}>
        <h3>{t('overview.corrected.title')}</h3>
        <Corrections sum={sum} />
        <Suggestion totals={totals} />
      </section>
      <Breakdown title={t('overview.byProject')} groups={byProject(t, totals)} />
      <Breakdown title={t('overview.byModel')} groups={byModel(totals)} />
      <p className={text.hint}>{t('overview.method', OUTPUT_RATIO)}</p>
    </>
  )
}

export function Overview() {
  const t = useT()
  const [days, setDays] = useState<(typeof periods)[number]>('7')
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  const { value, failure } = useRoute<Reply>('overview', { days, timeZone })
  return (
    <div className={css.overview}>
      <div className={css.heading}>
        <h3>{t('overview.allSessions')}</h3>
        <Segmented
          label={t('overview.periodLabel')}
          value={days}
          options={periods.map((count) => ({ value: count, label: t('overview.days', { count }) }))}
          onChange={setDays}
        />
      </div>
      {failure && <FailureNotice failure={failure} />}
      {value?.totals.length ? (
        <Report overview={value} />
      ) : (
        !failure && (
          <p className={css.empty} role="status">
            {t(value ? 'overview.empty' : 'overview.loading', { count: days })}
          </p>
        )
      )}
    </div>
  )
}
