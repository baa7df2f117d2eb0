import type { Reason, Row } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { formatPoints } from '../shared/format.ts'
import { effortName } from '../shared/tiers.ts'
import { describeChange, describeReason } from './describe.ts'
import { Marked } from './Marked.tsx'
import { Score } from './Score.tsx'

function Reasons({ reasons, score }: { reasons: Reason[]; score: number }) {
  const t = useT()
  return (
    <ul className="ae-reasons" aria-label={t('why.reasons')}>
      {reasons.map(({ id, weight, words }) => (
        <li key={id}>
          <span>
            {describeReason(t, id)}{' '}
            {[...new Set(words)].map((word) => (
              <mark key={word}>{word}</mark>
            ))}
          </span>
          <b>{(weight > 0 ? '+' : '') + formatPoints(weight)}</b>
        </li>
      ))}
      <li data-total>
        <span>{t('why.score')}</span>
        <b>{formatPoints(score)}</b>
      </li>
    </ul>
  )
}

/** Why a row got its effort. With `draft`, the row is a preview, and its text is already on screen. */
export function Why({ row, draft = false }: { row: Row; draft?: boolean }) {
  const t = useT()
  const steps = [
    t('why.judged', { tier: t(`tier.${row.tier}`) }),
    ...row.changes.map((change) => describeChange(t, change)),
    t(draft ? 'why.wouldSend' : 'why.sent', { effort: effortName(t, row.effort), model: row.model }),
  ]
  return (
    <div className="ae-why">
      {!draft && row.task && (
        <blockquote>
          <Marked text={row.task} words={row.reasons.flatMap((reason) => reason.words)} />
        </blockquote>
      )}
      <Reasons reasons={row.reasons} score={row.score} />
      <Score score={row.score} thresholds={row.thresholds} />
      <ol className="ae-steps" aria-label={t('why.steps')}>
        {[...new Set(steps)].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  )
}
