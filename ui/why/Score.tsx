import { formatPoints } from '../../locale/format.ts'
import type { Row } from '../../server/contract/row.ts'
import { tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import css from './Why.module.css'

/** Each tier gets a third of the track, whatever its thresholds. */
function position(score: number, { high, max }: Row['thresholds']): number {
  const span = Math.max(max - high, 1)
  const thirds =
    score < high ? score / Math.max(high, 1) : score < max ? 1 + (score - high) / span : 2 + (score - max) / span
  return Math.min(Math.max(thirds / 3, 0.02), 0.98)
}

export function Score({ score, thresholds }: Pick<Row, 'score' | 'thresholds'>) {
  const t = useT()
  const points = { score: formatPoints(score), high: formatPoints(thresholds.high), max: formatPoints(thresholds.max) }
  const reached = score >= thresholds.max ? 'max' : score >= thresholds.high ? 'high' : 'low'
  return (
    <div className={css.score} role="img" aria-label={t('why.scale', points)}>
      <i style={{ left: `${position(score, thresholds) * 100}%` }} />
      {tiers.map((tier) => (
        <span key={tier} data-reached={tier === reached}>
          {t(`tier.${tier}`)} {tier === 'low' ? `< ${points.high}` : `≥ ${points[tier]}`}
        </span>
      ))}
    </div>
  )
}
