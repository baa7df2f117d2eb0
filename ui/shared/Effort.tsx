import type { Tier } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { barsOf, type Sent, sentName, tiers } from './tiers.ts'

/** One, two or three filled bars, so that the tier reads without colour. */
export function Bars({ tier }: { tier: Tier | null }) {
  const filled = tier === null ? 0 : tiers.indexOf(tier) + 1
  return (
    <svg className="ae-bars" data-tier={tier} viewBox="0 0 14 14" aria-hidden>
      {tiers.map((bar, i) => (
        <rect key={bar} x={1 + i * 4.5} y={8 - i * 3} width="3" height={4 + i * 3} rx="1" data-on={i < filled} />
      ))}
    </svg>
  )
}

export function Effort(sent: Sent) {
  const t = useT()
  return (
    <span className="ae-effort">
      <Bars tier={barsOf(sent)} />
      {sentName(t, sent)}
    </span>
  )
}
