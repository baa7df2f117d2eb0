import { useState } from 'react'
import { bandName, bands, describeBands, turnsIn } from '../../locale/insights/stats.ts'
import type { Overview } from '../../server/contract/insights.ts'
import { useT } from '../app.ts'
import { Fold } from '../shared/Fold.tsx'
import css from './overview.module.css'

/** Turns by effort per day. Each effort has a pattern as well as a shade, and the table below holds the same figures. */
export function Chart({ overview: { days, totals } }: { overview: Overview }) {
  const t = useT()
  const [pointed, setPointed] = useState<string | null>(null)
  const shown = bands.filter((band) => band !== 'other' || turnsIn(totals, band) > 0)
  const byDay = Map.groupBy(totals, ({ day }) => day)
  const columns = days.map((day) => {
    const counts = shown.map((band) => turnsIn(byDay.get(day) ?? [], band))
    return { day, counts, turns: counts.reduce((sum, count) => sum + count) }
  })
  const top = Math.max(1, ...columns.map(({ turns }) => turns))
  const dates = new Intl.DateTimeFormat(t.language, { month: 'short', day: 'numeric', timeZone: 'UTC' })
  const dateOf = (day: string) => dates.format(Date.parse(day))

  return (
    <figure className={css.chart}>
      <figcaption>
        <h3>{pointed ? dateOf(pointed) : t('overview.perDay')}</h3>
        {shown.map((band) => (
          <span key={band}>
            <i data-tier={band} />
            {bandName(t, band)} {turnsIn(pointed ? (byDay.get(pointed) ?? []) : totals, band)}
          </span>
        ))}
      </figcaption>
      <div
        className={css.plot}
        role="img"
        aria-label={t('overview.chartLabel', { bands: describeBands(t, totals), count: top })}
        data-days={days.length}
        data-top={top}
        onPointerLeave={() => setPointed(null)}
      >
        {columns.map(({ day, counts }) => (
          <div key={day} data-date={dateOf(day)} onPointerEnter={() => setPointed(day)}>
            {shown.map(
              (band, index) =>
                counts[index]! > 0 && (
                  <i key={band} data-tier={band} style={{ height: `${(counts[index]! / top) * 100}%` }} />
                ),
            )}
          </div>
        ))}
      </div>
      <Fold summary={t('overview.asTable')}>
        <table className={css.table} aria-label={t('overview.perDay')}>
          <thead>
            <tr>
              <th>{t('overview.day')}</th>
              {shown.map((band) => (
                <th key={band}>{bandName(t, band)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns
              .filter(({ turns }) => turns > 0)
              .toReversed()
              .map(({ day, counts }) => (
                <tr key={day}>
                  <th scope="row">{dateOf(day)}</th>
                  {shown.map((band, index) => (
                    <td key={band}>{counts[index]}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </Fold>
    </figure>
  )
}
