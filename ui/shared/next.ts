import { describeChange, effortName } from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import type { EffortChoice, Row } from '../../server/contract/row.ts'
import type { Session } from '../store/session.ts'

/** What the session's next request is priced by. */
export const pricedRoute = ({ view }: Session): Pick<Row, 'model' | 'period'> => ({
  model: view?.model?.model ?? '',
  period: view?.period?.name ?? null,
})

/** What the next message gets and why; for a one-off, also who decides after it. */
export function describeNext(t: Translate, session: Session, { effort, changes, source }: EffortChoice): string[] {
  const after = source === 'once' && session.view?.source
  return [
    effort === null ? t('next.none') : t('next.gets', { effort: effortName(t, effort) }),
    ...changes.filter(({ kind }) => kind !== 'once').map((change) => describeChange(t, change, pricedRoute(session))),
    ...(after ? [t(after === 'auto' ? 'next.thenAuto' : 'next.thenAsBefore')] : []),
  ]
}
