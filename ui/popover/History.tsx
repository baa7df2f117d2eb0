import { useCallback, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import type { Session } from '../store/server.ts'
import { Chart } from './Chart.tsx'
import { HistoryRow } from './HistoryRow.tsx'

const pageSize = 20
const mostBars = 60

export function History({ sessionId, session, draft }: { sessionId: string; session: Session; draft: Row | null }) {
  const t = useT()
  const loadBackTo = useAppStore((store) => store.loadBackTo)
  const [count, setCount] = useState(pageSize)
  const [paging, setPaging] = useState<'idle' | 'busy' | 'failed'>('idle')
  const [opened, setOpened] = useState<number[]>([])
  const toggle = useCallback(
    (turn: number) =>
      setOpened((turns) => (turns.includes(turn) ? turns.filter((other) => other !== turn) : [...turns, turn])),
    [],
  )
  const shown = session.rows.slice(-count)

  async function showOlder() {
    if (paging === 'busy') return
    setPaging('busy')
    const loaded = await loadBackTo(sessionId, shown[0]!.turn - pageSize)
    setPaging(loaded ? 'idle' : 'failed')
    if (loaded) setCount(count + pageSize)
  }

  return (
    <>
      {shown.length > 0 && <Chart rows={shown.slice(-mostBars)} opened={opened} onToggle={toggle} />}
      <ul className="ae-history" aria-label={t('history.title')}>
        {draft && <HistoryRow row={draft} open={opened.includes(draft.turn)} onToggle={toggle} draft />}
        {shown.toReversed().map((row) => (
          <HistoryRow key={row.turn} row={row} open={opened.includes(row.turn)} onToggle={toggle} />
        ))}
      </ul>
      {paging === 'failed' && <Notice tone="error">{t('history.olderFailed')}</Notice>}
      {(session.more || session.rows.length > count) && (
        <Button variant="link" aria-busy={paging === 'busy'} onClick={showOlder}>
          {t(paging === 'busy' ? 'common.loading' : 'history.older')}
        </Button>
      )}
    </>
  )
}
