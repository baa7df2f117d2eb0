import { summarize, summarizePreview } from '../../locale/explain.ts'
import type { Preview } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { useT } from '../app.ts'
import { Fold } from '../shared/Fold.tsx'
import text from '../shared/text.module.css'
import { Score } from './Score.tsx'
import css from './why.module.css'

/** Why a turn got its effort, or why a draft would. */
export function Why({ row }: { row: Row | Preview }) {
  const t = useT()
  const isDraft = 'isLocalGuess' in row
  return (
    <div className={css.why}>
      <p>{isDraft ? summarizePreview(t, row) : summarize(t, row)}</p>
      {isDraft && row.isLocalGuess && <p className={text.hint}>{t('why.localGuess')}</p>}
      <Fold summary={t('why.points')}>
        <Score score={row.score} thresholds={row.thresholds} />
      </Fold>
    </div>
  )
}
