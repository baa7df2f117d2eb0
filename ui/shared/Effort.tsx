import { sentName } from '../../locale/explain.ts'
import { isOff, tierOfEffort } from '../../server/contract/efforts.ts'
import type { EffortChoice } from '../../server/contract/row.ts'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import css from './Effort.module.css'

export type Sent = Pick<EffortChoice, 'level' | 'effort'>

/** The bars show what reaches the model. An effort that only its model knows takes the bars of our level. */
export const barsOf = ({ level, effort }: Sent): Tier | null =>
  effort === null || isOff(effort) ? null : (tierOfEffort(effort) ?? level)

/** One, two or three filled bars, so that the tier reads without colour. */
export function Bars({ tier }: { tier: Tier | null }) {
  const filled = tier === null ? 0 : tiers.indexOf(tier) + 1
  return (
    <svg className={css.bars} viewBox="0 0 14 14" aria-hidden>
      {tiers.map((bar, i) => (
        <rect key={bar} x={1 + i * 4.5} y={8 - i * 3} width="3" height={4 + i * 3} rx="1" data-on={i < filled} />
      ))}
    </svg>
  )
}

export function Effort(sent: Sent) {
  const t = useT()
  return (
    <span className={css.effort}>
      <Bars tier={barsOf(sent)} />
      {sentName(t, sent)}
    </span>
  )
}
