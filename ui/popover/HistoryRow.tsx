import { memo, useEffect, useRef } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useLanguage, useT } from '../app.ts'
import { holdOf } from '../shared/advice.ts'
import { Effort } from '../shared/Effort.tsx'
import { formatTime } from '../shared/format.ts'
import { Icon } from '../shared/Icon.tsx'
import { levelSent } from '../shared/tiers.ts'
import { TurnDetails } from '../why/TurnDetails.tsx'
import { Why } from '../why/Why.tsx'
import { Children } from './Children.tsx'

interface Props {
  row: Row
  draft?: boolean
  open: boolean
  onToggle(turn: number): void
}

export const HistoryRow = memo(function HistoryRow({ row, draft = false, open, onToggle }: Props) {
  const t = useT()
  const language = useLanguage()
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: 'nearest' })
  }, [open])
  const facts = [
    draft ? t('history.draft') : formatTime(language, row.ts),
    row.tier !== levelSent(row) && t('history.judged', { tier: t(`tier.${row.tier}`) }),
    holdOf(row) && t('history.held'),
    row.source !== 'auto' && t(`source.${row.source}`),
    row.changes.some((change) => change.kind === 'remote-failed') && t('history.fallback'),
    row.model,
  ]
  return (
    <li ref={item} data-draft={draft}>
      <button type="button" aria-expanded={open} onClick={() => onToggle(row.turn)}>
        <span>{row.task || t('history.noText')}</span> <Effort level={row.level} effort={row.effort} />{' '}
        <Icon name="down" />
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </button>
      {open && (draft ? <Why row={row} draft /> : <TurnDetails row={row} />)}
      {row.children?.length ? <Children started={row.children} /> : null}
    </li>
  )
})
