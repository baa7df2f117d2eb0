import { useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { effortName } from '../shared/tiers.ts'
import { turnFigures } from './figures.ts'

const pageSize = 50
const columns = ['output', 'cacheHit', 'time'] as const

export function TurnTable({ rows }: { rows: Row[] }) {
  const t = useT()
  const [count, setCount] = useState(pageSize)
  return (
    <>
      <table aria-label={t('receipt.perTurn')}>
        <thead>
          <tr>
            {['turn', 'effort', ...columns].map((name) => (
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
                    <span>{row.turn}</span> {row.task}
                  </td>
                  <td>{effortName(t, row.effort)}</td>
                  {columns.map((name) => (
                    <td key={name}>{figures[name]}</td>
                  ))}
                </tr>
              )
            })}
        </tbody>
      </table>
      {rows.length > count && (
        <Button variant="link" onClick={() => setCount(count + pageSize)}>
          {t('history.older')}
        </Button>
      )}
    </>
  )
}
