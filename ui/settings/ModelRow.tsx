import { memo } from 'react'
import type { Translate } from '../../locale/index.ts'
import { isAdjusted } from '../../server/contract/providers.ts'
import type { ModelView } from '../../server/contract/routes.ts'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { useValue } from './hooks.ts'
import css from './models.module.css'
import panel from './panel.module.css'

type Mapped = NonNullable<ModelView['tiers']>

/** What is unusual about the effort that a tier gets, if anything is. */
function remarkOn(t: Translate, tier: Tier, mapped: Mapped, sameOnWire: string[][]): string | null {
  const { effort, mapping } = mapped[tier]
  const twins = sameOnWire.find((group) => group.includes(effort)) ?? []
  const lowestTwin = tiers.find((other) => twins.includes(mapped[other].effort)) ?? tier
  if (lowestTwin !== tier) return t('settings.models.sameAs', { tier: t(`tier.${lowestTwin}`) })
  return mapping === 'exact' ? null : t(`settings.models.${mapping}`)
}

export const ModelRow = memo(function ModelRow({ view, isCurrent }: { view: ModelView; isCurrent: boolean }) {
  const t = useT()
  const isLeftAlone = !isAdjusted(useValue('providers'), view.provider)
  const mapped = isLeftAlone ? null : view.tiers
  return (
    <tr>
      <th scope="row" title={`${view.provider}/${view.model}`}>
        {view.name} {isCurrent && <span className={panel.tag}>{t('settings.models.current')}</span>}{' '}
        <small>{[view.provider, view.efforts.join(', ')].filter(Boolean).join(' · ')}</small>{' '}
        {view.sameOnWire.map((group) => (
          <small key={group[0]}>{t('settings.models.sameOnWire', { efforts: group.join(' = ') })}</small>
        ))}{' '}
        {view.refused.length > 0 && (
          <small className={css.refused}>{t('settings.models.refused', { efforts: view.refused.join(', ') })}</small>
        )}
      </th>
      {mapped ? (
        tiers.map((tier) => (
          <td key={tier}>
            {mapped[tier].effort} <small className={css.remark}>{remarkOn(t, tier, mapped, view.sameOnWire)}</small>
          </td>
        ))
      ) : (
        <td colSpan={tiers.length}>
          <small>{t(isLeftAlone ? 'settings.models.leftAlone' : 'settings.models.unsupported')}</small>
        </td>
      )}
    </tr>
  )
})
