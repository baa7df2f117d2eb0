import type { Row } from '../../server/contract/row.ts'
import { mainCause } from '../explain.ts'
import { sentences } from '../format.ts'
import type { Language } from '../translator.ts'
import { commandWords } from './index.ts'

/** No word of the user's goes in: the model would read it as ours. */
function causeWithoutQuotes(t: ReturnType<typeof commandWords>, row: Row): string {
  const quotes = ({ kind }: Row['changes'][number]) => ['steering', 'rule'].includes(kind)
  return row.changes.some(quotes) ? t('notice.byUser') : mainCause(t, row)
}

/** What the model is told when its effort changes. `minutes` is what is left of the price period, if that is known. */
export function wordNotice(language: Language, row: Row, previous: string | null, minutes: number | null) {
  const t = commandWords(language)
  const named = (effort: string | null) => effort ?? t('command.noEffort')
  const summary = t('notice.changed', {
    effort: named(row.effort),
    previous: named(previous),
    reason: causeWithoutQuotes(t, row),
  })
  const period =
    row.period &&
    t(minutes === null ? 'notice.period' : 'notice.periodUntil', { period: t(`period.${row.period}`), minutes })
  return { summary, text: sentences(summary, ...(period ? [period] : []), t('notice.noReply')) }
}
