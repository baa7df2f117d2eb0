import { useState } from 'react'
import { type Breakdown as Groups, measuredFigures } from '../../locale/insights/stats.ts'
import type { Figures } from '../../server/contract/insights.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import text from '../shared/text.module.css'
import css from './overview.module.css'

const SHOWN_AT_FIRST = 6

export const columns = ['turns', 'output', 'waiting', 'cost'] as const

export function Figure({ figures, column }: { figures: Figures; column: (typeof columns)[number] }) {
  const t = useT()
  const value = column === 'turns' ? figures.turns.toLocaleString(t.language) : measuredFigures(t, figures)[column]
  return (
    value ?? (
      <span title={t('overview.unknown')}>
        <span className={text.unseen}>{t('overview.unknown')}</span>
        <span aria-hidden>–</span>
      </span>
    )
  )
}

export function Breakdown({ title, groups }: { title: string; groups: Groups }) {
  const t = useT()
  const [isWhole, setWhole] = useState(false)
  return (
    <div>
      <table className={css.table} aria-label={title} data-wide>
        <thead>
          <tr>
            <th>{title}</th>
            {columns.map((column) => (
              <th key={column}>{t(`overview.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map(({ key, name, figures }) => (
            <tr key={key}>
              <th scope="row">
                {name}
                {figures.subagentTurns > 0 && (
                  <small>{t('overview.subagents', { count: figures.subagentTurns })}</small>
                )}
              </th>
              {columns.map((column) => (
                <td key={column}>
                  <Figure figures={figures} column={column} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {groups.length > SHOWN_AT_FIRST && (
        <Button variant="link" onClick={() => setWhole(!isWhole)}>
          {t(isWhole ? 'overview.showFewer' : 'overview.showAll', { count: groups.length })}
        </Button>
      )}
    </div>
  )
}
