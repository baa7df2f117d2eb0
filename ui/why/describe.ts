import type { Change, Row } from '../../server/http/wire.ts'
import { formatTokens } from '../shared/format.ts'
import type { Translate } from '../store/words.ts'

export function describeChange(t: Translate, change: Change): string {
  return t(`change.${change.kind}`, {
    ...change,
    ...('from' in change && { from: t(`tier.${change.from}`) }),
    ...('to' in change && { to: t(`tier.${change.to}`) }),
    ...('missTokens' in change && { tokens: formatTokens(change.missTokens) }),
    ...('cause' in change && { cause: t(`remoteFailure.${change.cause}`) }),
    ...('part' in change && { part: t(`faultPart.${change.part}`) }),
  })
}

/** A row outlives the judge that wrote it, so its reason may no longer have words. */
export const describeReason = (t: Translate, id: string): string => t(`reason.${id}`, { defaultValue: id })

/** The short form of why: the verdict with its two weightiest reasons, then each change. */
export function describeRow(t: Translate, row: Row): string[] {
  const reasons = row.reasons
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, 2)
    .map(({ id }) => describeReason(t, id))
    .join(t('common.separator'))
  const verdict = t(reasons ? 'why.judgedFor' : 'why.judged', { tier: t(`tier.${row.tier}`), reasons })
  return [...(row.source === 'auto' ? [verdict] : []), ...row.changes.map((change) => describeChange(t, change))]
}
