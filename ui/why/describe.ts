import type { Change } from '../../server/http/wire.ts'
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
