import { describeRule } from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import { keywordReasons } from '../../server/contract/insights.ts'
import type { Entry } from './entries.ts'

/** `Send max`, `At least high, at most max`, or what a keyword setting means. */
export function describeEffect(t: Translate, entry: Entry): string {
  if (entry.setting) return t(`rules.effect.${keywordReasons[entry.setting]}`)
  return (['tier', 'floor', 'ceiling'] as const)
    .flatMap((key) => (entry[key] ? t(`rules.effect.${key}`, { tier: t(`tier.${entry[key]}`) }) : []))
    .join(t('explain.comma'))
}

/** `“changelog”, project shop → send low` */
export const describeEntry = (t: Translate, entry: Entry): string =>
  `${describeRule(t, entry)} → ${describeEffect(t, entry)}`
