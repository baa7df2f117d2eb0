import { useState } from 'react'
import { isAbove, isTier, type Tier } from '../../server/contract/tiers.ts'
import { useActions, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Choice } from './controls.tsx'
import { usePanelState, useReply, useValue } from './hooks.ts'
import css from './panel.module.css'

type Limit = 'floor' | 'ceiling'
type Range = Record<Limit, Tier>

/** A limit that passes the other takes it along, so that no choice is refused. */
export function Limits() {
  const t = useT()
  const { edit } = useActions()
  const { base } = useReply()
  const range: Range = { floor: useValue('floor'), ceiling: useValue('ceiling') }
  const [push, setPush] = useState<{ moved: Limit; to: Tier; before: Range } | null>(null)
  const env = usePanelState()?.env

  const choose = (limit: Limit, other: Limit) => (value: string | null) => {
    const to = isTier(value) ? value : base[limit]
    const isPassing = limit === 'floor' ? isAbove(to, range.ceiling) : isAbove(range.floor, to)
    setPush(isPassing ? { moved: other, to, before: range } : null)
    void edit(limit, isPassing ? { floor: to, ceiling: to } : { [limit]: to })
  }

  return (
    <div className={css.limits} tabIndex={-1}>
      <Choice name="floor" onChoose={choose('floor', 'ceiling')} />
      <Choice name="ceiling" onChoose={choose('ceiling', 'floor')} />
      <div role="status">
        {push && range.floor === push.to && range.ceiling === push.to && (
          <Notice action={{ label: t('common.undo'), run: () => void edit(push.moved, push.before) }}>
            {t(`settings.field.${push.moved}.moved`, { tier: t(`tier.${push.to}`) })}
          </Notice>
        )}
      </div>
      {env && <Notice tone="warning">{t('settings.env', { env })}</Notice>}
    </div>
  )
}
