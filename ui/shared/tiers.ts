import type { ModelView, Row, Tier } from '../../server/http/wire.ts'
import type { Translate } from '../store/words.ts'

export const tiers = ['low', 'high', 'max'] as const satisfies readonly Tier[]

export type Sent = Pick<Row, 'level' | 'effort'>

const tierOfEffort: Record<string, Tier> = {
  minimal: 'low',
  low: 'low',
  medium: 'high',
  high: 'high',
  xhigh: 'max',
  max: 'max',
}

/** The bars to fill: our level, else the tier nearest to the user's own effort. None when no effort was sent. */
export const barsOf = ({ level, effort }: Sent): Tier | null =>
  effort === null || effort === 'off' ? null : (level ?? tierOfEffort[effort] ?? null)

/** The level that reached the model. A model without efforts is given one, but is sent none. */
export const levelSent = ({ level, effort }: Sent): Tier | null => (effort === null ? null : level)

/** An effort that shares a tier's name is worded like it; any other is the model's own id. */
export function effortName(t: Translate, effort: string | null): string {
  if (effort === null) return t('common.defaultEffort')
  return tiers.some((tier) => tier === effort) ? t(`tier.${effort}`) : effort
}

/** `low`, or `low → xhigh` when the model has another name or level for it. */
export function sentName(t: Translate, { level, effort }: Sent): string {
  const name = effortName(t, effort)
  return level === null || effort === null || level === effort ? name : `${t(`tier.${level}`)} → ${name}`
}

/** What a tier becomes on a model. */
export const sentOn = (model: ModelView | null, level: Tier): Sent => ({
  level,
  effort: model?.tiers?.[level].effort ?? level,
})
