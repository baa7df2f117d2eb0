import { courseName, effortName, sentName } from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import type { Row } from '../../server/contract/row.ts'
import { stretchesOf } from '../../server/contract/stretches.ts'
import { useT } from '../app.ts'
import { Bars, barsOf } from '../shared/Effort.tsx'
import css from './Course.module.css'

/** Past this many steps a mark stands for several. */
const MOST_MARKS = 40

const hasSwitched = (row: Row) => stretchesOf(row).some(({ effort }) => effort !== row.effort)

/** `low → high`, and how the turn ended unless that was well. */
export function courseLabel(t: Translate, row: Row): string {
  const { outcome = 'completed' } = row
  const name = hasSwitched(row) ? courseName(t, row) : sentName(t, row)
  return outcome === 'completed' ? name : `${name} · ${t(`outcome.${outcome}`)}`
}

function marksOf(row: Row) {
  const stretches = stretchesOf(row)
  const stepsPerMark = Math.max(1, stretches.at(-1)!.lastStep / MOST_MARKS)
  return stretches.map((stretch) => ({
    ...stretch,
    marks: Math.max(1, Math.round((stretch.lastStep - stretch.step + 1) / stepsPerMark)),
  }))
}

/** The turn's steps from left to right, each as tall as its effort. */
export function Strip({ row }: { row: Row }) {
  const t = useT()
  const parts = marksOf(row).map((part) => {
    const values = { ...part, effort: effortName(t, part.effort), count: part.lastStep - part.step + 1 }
    return { ...part, name: t('why.steps', values) }
  })
  return (
    <div className={css.strip} role="img" aria-label={parts.map(({ name }) => name).join(t('explain.semicolon'))}>
      {parts.flatMap((part) =>
        Array.from({ length: part.marks }, (_, mark) => (
          <i key={`${part.name} ${mark}`} title={part.name} data-tier={barsOf(part)} />
        )),
      )}
      <small>{t('why.stepCount', { count: parts.at(-1)!.lastStep })}</small>
    </div>
  )
}

/** For a turn that switched, the bars give way to a small outline of its course. */
export function Course({ row }: { row: Row }) {
  const t = useT()
  return (
    <span className={css.course} data-outcome={row.outcome}>
      {hasSwitched(row) ? (
        <span className={css.outline} aria-hidden>
          {marksOf(row).map((part) => (
            <i key={`${part.step} ${part.effort}`} data-tier={barsOf(part)} style={{ flexGrow: part.marks }} />
          ))}
        </span>
      ) : (
        <Bars tier={barsOf(row)} />
      )}
      <span>{courseLabel(t, row)}</span>
    </span>
  )
}
