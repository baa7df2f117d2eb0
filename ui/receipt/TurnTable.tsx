import { useState } from 'react'
import { courseName, quotation } from '../../locale/explain.ts'
import type { Row } from '../../server/contract/row.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { turnFigures } from './figures.ts'

const PAGE_SIZE = 50
const columns = ['output', 'cacheHit', 'time'] as const

export function TurnTable({ rows }: { rows: Row[] }) {
  const t = useT()
  const [count, setCount] = useState(PAGE_SIZE)
  return (
    <>
      <table aria-label={t('receipt.perTurn')}>
        <thead>
          <tr>
            {(['turn', 'effort', ...columns] as const).map((name) => (
              <th key={name}>{t(`receipt.${name}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .slice(-count)
            .toReversed()
            .map((row) => {
              const figures = turnFigures(t, row)
              return (
                <tr key={row.turn}>
                  <td title={row.task}>
                    <span>{row.turn}</span> {quotation(row.task)}
                  </td>
                  <td>{courseName(t, row)}</td>
                  {columns.map((name) => (
                    <td key={name}>{figures[name]}</td>
                  ))}
                </tr>
              )
            })}
        </tbody>
      </table>
      {rows.length > count && (
        <Button variant="link" onClick={() => setCount(count + PAGE_SIZE)}>
          {t('history.older')}
        </Button>
      )}
    </>
  )
}
