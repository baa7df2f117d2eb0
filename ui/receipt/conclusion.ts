import { effortName } from '../../locale/explain.ts'
import { formatMoney, formatTokens } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import { rankOf } from '../../server/contract/efforts.ts'
import type { Row, Stretch } from '../../server/contract/row.ts'
import { stretchesOf } from '../../server/contract/stretches.ts'
import type { Totals } from './totals.ts'

export interface Conclusion {
  sentences: string[]
  /** The advice is to change a setting. */
  pointsToSettings: boolean
}

/** Half a cent. A difference below it calls for no advice. */
const NEGLIGIBLE = 0.005

/** Above 0 when more went out than the user's own effort; NaN when either has no rank. */
const riseOf = ({ effort, ownEffort }: Stretch) => (rankOf(effort ?? '') ?? NaN) - (rankOf(ownEffort ?? '') ?? NaN)

const turnsWith = (rows: Row[], matches: (stretch: Stretch) => boolean) =>
  rows.filter((row) => stretchesOf(row).some(matches)).length

export const ownEffortsOf = (t: Translate, rows: Row[]): string =>
  [...new Set(rows.map(({ ownEffort }) => effortName(t, ownEffort)))].join(' / ')

/** What to do about having spent more, by its largest cause. Nothing where the user chose it. */
function adviceOn(rows: Row[], { net, rereadCost }: Totals) {
  if (net && rereadCost && rereadCost.value > -net.value / 2) return 'rereads'
  if (turnsWith(rows, (stretch) => riseOf(stretch) > 0 && stretch.source === 'auto') > 0) return 'ceiling'
  if (turnsWith(rows, (stretch) => riseOf(stretch) > 0) > 0) return 'yours'
  return rows.some((row) => row.sideRequests?.some(({ purpose }) => purpose === 'opinion')) ? 'opinions' : 'rereads'
}

/** Was it worth it, and what to change if not. Null where no estimate can be made. */
export function conclusionOf(t: Translate, rows: Row[], totals: Totals): Conclusion | null {
  const { net, saved } = totals
  const saving = (net ?? saved)?.value
  if (saving === undefined) return null
  const own = ownEffortsOf(t, rows)
  if (Math.abs(saving) < NEGLIGIBLE) return { sentences: [t('conclusion.same', { own })], pointsToSettings: false }

  const size = Math.abs(saving)
  const amount = net ? formatMoney(t, size) : t('conclusion.tokens', { tokens: formatTokens(Math.round(size)) })
  if (saving > 0) {
    const count = turnsWith(rows, (stretch) => riseOf(stretch) < 0)
    return {
      sentences: [t('conclusion.less', { amount, own, count }), t('conclusion.ifThin')],
      pointsToSettings: false,
    }
  }
  const count = turnsWith(rows, (stretch) => riseOf(stretch) > 0)
  const advice = adviceOn(rows, totals)
  return {
    sentences: [
      t(count > 0 ? 'conclusion.bought' : 'conclusion.more', { amount, own, count }),
      t(`conclusion.${advice}`),
    ],
    pointsToSettings: advice !== 'yours',
  }
}
