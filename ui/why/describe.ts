import type { Change, Reason, Row } from '../../server/http/wire.ts'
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

/** The two weightiest reasons that speak for the verdict. The starting points and the wording explain no tier. */
function mainReasons(t: Translate, { reasons, tier }: Row): string {
  // Without starting points, a rule set the whole score, and its sign says nothing.
  const isSum = reasons.some(({ id }) => id === 'baseline')
  const agrees = ({ id, weight }: Reason) =>
    id !== 'baseline' && id !== 'wording' && (tier === 'low' ? weight <= 0 : weight >= 0)
  const named = (isSum ? reasons.filter(agrees) : reasons)
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, 2)
    .map(({ id }) => describeReason(t, id))
  return isSum && named.length === 0 ? t(`why.readsLike.${tier}`) : named.join(t('common.separator'))
}

/** The short form of why: the verdict with its main reasons, then each change. */
export function describeRow(t: Translate, row: Row): string[] {
  const reasons = mainReasons(t, row)
  const verdict = t(reasons ? 'why.judgedFor' : 'why.judged', { tier: t(`tier.${row.tier}`), reasons })
  return [...(row.source === 'auto' ? [verdict] : []), ...row.changes.map((change) => describeChange(t, change))]
}
