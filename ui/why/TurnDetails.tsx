import { quotation } from '../../locale/explain.ts'
import type { Row } from '../../server/contract/row.ts'
import { useT } from '../app.ts'
import { turnFigures } from '../receipt/figures.ts'
import { Correction } from '../rules/Correction.tsx'
import text from '../shared/text.module.css'
import { Marked } from './Marked.tsx'
import css from './Why.module.css'
import { Why } from './Why.tsx'

/** Why a turn got its effort, what it used, and the way to correct it. */
export function TurnDetails({ row, sessionId }: { row: Row; sessionId: string }) {
  const t = useT()
  return (
    <div className={css.why}>
      <Why row={row} />
      {row.task && (
        <blockquote>
          <Marked text={quotation(row.task)} words={row.reasons.flatMap(({ words }) => words)} />
        </blockquote>
      )}
      {row.usage && <p className={text.hint}>{t('receipt.turnLine', turnFigures(t, row))}</p>}
      <Correction row={row} sessionId={sessionId} />
    </div>
  )
}
