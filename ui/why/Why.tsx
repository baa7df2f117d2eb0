import {
  describeChange,
  describeCourse,
  describeReason,
  effortName,
  summarize,
  summarizePreview,
} from '../../locale/explain.ts'
import { formatPoints } from '../../locale/format.ts'
import type { Preview } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { useT } from '../app.ts'
import { Fold } from '../shared/Fold.tsx'
import text from '../shared/text.module.css'
import { Strip } from './Course.tsx'
import { previewRemarks, remarksOn } from './remarks.ts'
import { Score } from './Score.tsx'
import css from './Why.module.css'

export const isPreview = (row: Row): row is Preview => 'isLocalGuess' in row

function Points({ row: { reasons, score } }: { row: Row }) {
  const t = useT()
  return (
    <ul className={css.reasons} aria-label={t('why.reasons')}>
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

/** From the verdict to the effort that went out. */
function Decision({ row }: { row: Row }) {
  const t = useT()
  const lines = [
    t('why.judged', { tier: t(`tier.${row.tier}`) }),
    ...row.changes.map((change) => describeChange(t, change, row)),
    t(isPreview(row) ? 'why.wouldSend' : 'why.sent', { effort: effortName(t, row.effort), model: row.model }),
  ]
  return (
    <ol className={css.steps} aria-label={t('why.decision')}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  )
}

/** Why a turn got its effort, or why a draft would: one plain sentence, with the arithmetic folded away. */
export function Why({ row }: { row: Row | Preview }) {
  const t = useT()
  const isDraft = isPreview(row)
  const course = describeCourse(t, row)
  // The summary names the latest switch already.
  const remarks = isDraft ? previewRemarks(t, row) : [...(course.length > 1 ? course : []), ...remarksOn(t, row)]
  const wasJudged = !row.reasons.some(({ id }) => id === 'not-judged')
  return (
    <div className={css.why}>
      <p className={css.summary}>{isDraft ? summarizePreview(t, row) : summarize(t, row)}</p>
      {row.stretches?.some(({ lastStep }) => lastStep > 1) && <Strip row={row} />}
      {[...new Set(remarks)].map((remark) => (
        <p key={remark} className={text.hint}>
          {remark}
        </p>
      ))}
      {wasJudged && (
        <Fold summary={t('why.points')}>
          <div className={css.why}>
            <Points row={row} />
            <Score score={row.score} thresholds={row.thresholds} />
            <Decision row={row} />
          </div>
        </Fold>
      )}
    </div>
  )
}
