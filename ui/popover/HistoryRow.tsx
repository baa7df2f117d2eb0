import { memo, useEffect, useRef } from 'react'
import { quotation } from '../../locale/explain.ts'
import { formatTime } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import type { Preview } from '../../server/contract/routes.ts'
import type { Child, Row } from '../../server/contract/row.ts'
import { holdOf } from '../../server/contract/stretches.ts'
import { useT } from '../app.ts'
import { Effort } from '../shared/Effort.tsx'
import { Icon } from '../shared/Icon.tsx'
import { Course } from '../why/Course.tsx'
import { TurnDetails } from '../why/TurnDetails.tsx'
import { isPreview, Why } from '../why/Why.tsx'
import css from './History.module.css'

/** Stands for the draft among the numbers of the open turns. */
export const DRAFT = -1

interface Props {
  sessionId: string
  row: Row | Preview
  isOpen: boolean
  onToggle(turn: number): void
}

const joined = (facts: (string | false | undefined)[]) => facts.filter(Boolean).join(' · ')

const factsOf = (t: Translate, row: Row) =>
  joined([
    isPreview(row) ? t('history.draft') : formatTime(t, row.ts),
    holdOf(row) && t('history.held'),
    row.source !== 'auto' && t(`source.${row.source}`),
    row.changes.some(({ kind }) => kind === 'remote-failed' || kind === 'opinion-failed') && t('history.fallback'),
    row.model,
  ])

function Children({ started }: { started: Child[] }) {
  const t = useT()
  return (
    <ul className={css.children} aria-label={t('history.children')}>
      {started.map(({ session, task, effort, source, model }) => (
        <li key={session} className={css.row}>
          <span title={task}>{quotation(task) || t('history.noText')}</span> <Effort level={null} effort={effort} />{' '}
          <small>{joined([t('history.child'), source !== 'auto' && t(`source.${source}`), model])}</small>
        </li>
      ))}
    </ul>
  )
}

export const HistoryRow = memo(function HistoryRow({ sessionId, row, isOpen, onToggle }: Props) {
  const t = useT()
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' })
  }, [isOpen])
  const isDraft = isPreview(row)
  return (
    <li ref={item} data-draft={isDraft}>
      <button
        type="button"
        className={css.row}
        aria-expanded={isOpen}
        onClick={() => onToggle(isDraft ? DRAFT : row.turn)}
      >
        <span>{quotation(row.task) || t('history.noText')}</span> {isDraft ? <Effort {...row} /> : <Course row={row} />}{' '}
        <Icon name="down" />
        <small>{factsOf(t, row)}</small>
      </button>
      {isOpen && (isDraft ? <Why row={row} /> : <TurnDetails row={row} sessionId={sessionId} />)}
      {row.children?.length ? <Children started={row.children} /> : null}
    </li>
  )
})
