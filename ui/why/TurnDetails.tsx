import type { Row } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { turnFigures } from '../receipt/figures.ts'
import { Why } from './Why.tsx'

/** Why a turn got its effort, and what it used. */
export function TurnDetails({ row }: { row: Row }) {
  const t = useT()
  return (
    <div className="ae-details">
      <Why row={row} />
      {row.usage && <p className="ae-hint">{t('receipt.turnLine', turnFigures(t, row))}</p>}
    </div>
  )
}
