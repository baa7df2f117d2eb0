import { useId } from 'react'
import { sentences } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import { tierOfEffort } from '../../server/contract/efforts.ts'
import { presetNames, presetOf, presets } from '../../server/contract/presets.ts'
import { useActions, useAppStore, useT } from '../app.ts'
import { Segmented } from '../shared/Segmented.tsx'
import text from '../shared/text.module.css'
import { selectReply, selectValue } from './edits.ts'
import field from './field.module.css'
import css from './presets.module.css'
import { Refusal } from './Refusal.tsx'

/** A share of the user's own figure, as a change: `+12%`, `−30%`. */
function describeShare(t: Translate, share: number): string {
  const percent = Math.round((share - 1) * 100)
  return percent === 0 ? t('settings.presets.same') : `${percent > 0 ? '+' : '−'}${Math.abs(percent)}%`
}

/** The preset that the settings amount to, counting changes that are still on their way. */
export const usePreset = () =>
  useAppStore((store) => {
    const keys = Object.keys(presets.balanced.settings)
    const shown = Object.fromEntries(keys.map((key) => [key, selectValue(store, key)]))
    return presetOf({ ...selectReply(store)!.settings, ...shown })
  })

/** Each says what it does to cost and waiting, against the user's own effort. */
export function Presets({ ownEffort }: { ownEffort: string | null }) {
  const t = useT()
  const id = useId()
  const { edit } = useActions()
  const chosen = usePreset()
  const ownTier = tierOfEffort(ownEffort)
  // High is what DSH sends unless told otherwise.
  const against = ownTier ?? 'high'
  const basis = t(`settings.presets.${ownTier ? 'againstOwn' : 'against'}`, { tier: t(`tier.${against}`) })
  const options = presetNames.map((name) => {
    const { cost, output } = presets[name].against[against]
    const label = (
      <>
        <b>{t(`settings.presets.${name}`)}</b> <small>{t(`settings.presets.${name}Hint`)}</small>{' '}
        <small className={css.figures}>
          {t('settings.presets.figures', { cost: describeShare(t, cost), waiting: describeShare(t, output) })}
        </small>
      </>
    )
    return { value: name, label }
  })
  return (
    <div className={css.presets}>
      <Segmented
        className={field.cards}
        label={t('settings.field.preset.label')}
        describedBy={id}
        value={chosen}
        options={options}
        onChange={(name) => edit('preset', presets[name].settings)}
      />
      <p className={text.hint} id={id}>
        {chosen === 'best' ? sentences(basis, t('settings.presets.opinion')) : basis}
      </p>
      <Refusal control="preset" />
    </div>
  )
}
