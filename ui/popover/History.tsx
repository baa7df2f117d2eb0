import { useCallback, useState } from 'react'
import type { Preview } from '../../server/contract/routes.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { FailureNotice } from '../shared/Notice.tsx'
import { type Session, useAllRows } from '../store/session.ts'
import { Chart } from './Chart.tsx'
import css from './History.module.css'
import { DRAFT, HistoryRow } from './HistoryRow.tsx'

const PAGE_SIZE = 20
const MOST_BARS = 60

export function History({ session, draft }: { session: Session; draft: Preview | undefined }) {
  const t = useT()
  const [count, setCount] = useState(PAGE_SIZE)
  const { rows, isWhole, failure } = useAllRows(session, count > PAGE_SIZE)
  const [opened, setOpened] = useState<number[]>([])
  const toggle = useCallback(
    (turn: number) =>
      setOpened((turns) => (turns.includes(turn) ? turns.filter((other) => other !== turn) : [...turns, turn])),
    [],
  )
  const shown = rows.slice(-count)
  const isLoading = !isWhole && count > PAGE_SIZE
  const common = { sessionId: session.id, onToggle: toggle }

  return (
    <>
      {shown.length > 1 && <Chart rows={shown.slice(-MOST_BARS)} opened={opened} onToggle={toggle} />}
      <ul className={css.history} aria-label={t('history.title')}>
        {draft && <HistoryRow row={draft} isOpen={opened.includes(DRAFT)} {...common} />}
        {shown.toReversed().map((row) => (
          <HistoryRow key={row.turn} row={row} isOpen={opened.includes(row.turn)} {...common} />
        ))}
      </ul>
      {failure && <FailureNotice failure={failure} />}
      {!failure && (!isWhole || rows.length > count) && (
        <Button variant="link" aria-busy={isLoading} onClick={() => isLoading || setCount(count + PAGE_SIZE)}>
          {t(isLoading ? 'common.loading' : 'history.older')}
        </Button>
      )}
    </>
  )
}
