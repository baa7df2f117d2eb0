import { useT } from '../app.ts'
import { RulesTable } from '../rules/RulesTable.tsx'
import { SavedMark } from './Field.tsx'
import { useModels } from './hooks.ts'
import { Language } from './Language.tsx'
import { Limits } from './Limits.tsx'
import { Models } from './Models.tsx'
import css from './panel.module.css'
import { Presets, usePreset } from './Presets.tsx'
import { Trial } from './Trial.tsx'

/** What most people need, on one screen. */
export function General() {
  const t = useT()
  const isOwnMix = usePreset() === null
  const ownEffort = useModels().value?.ownEffort ?? null
  return (
    <>
      <section className={css.section}>
        <div className={css.heading}>
          <h3>
            {t('settings.field.preset.label')} <SavedMark control="preset" />
          </h3>
          {isOwnMix && <span className={css.tag}>{t('settings.presets.custom')}</span>}
        </div>
        <Presets ownEffort={ownEffort} />
        <Limits />
      </section>
      <div className={css.section}>
        <RulesTable />
      </div>
      <Trial />
      <Models />
      <Language />
    </>
  )
}
