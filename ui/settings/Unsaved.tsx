import { useShallow } from 'zustand/react/shallow'
import { useAppStore, useT } from '../app.ts'
import css from '../Dock.module.css'
import { useSettingsReply } from '../store/hooks.ts'
import { Refusal } from './Refusal.tsx'

function Refusals({ controls }: { controls: string[] }) {
  const t = useT()
  // Kept fresh, so that a refusal goes as soon as its cause does.
  useSettingsReply()
  return (
    <section className={css.dock} aria-label={t('meta.title')}>
      {controls.map((control) => (
        <Refusal key={control} control={control} isNamed />
      ))}
    </section>
  )
}

/** Above the composer: the changes that were refused as the panel closed, or were left behind in it. */
export function Unsaved() {
  const controls = useAppStore(
    useShallow(({ refusals, openPanels }) => Object.keys(refusals).filter((key) => refusals[key] && !openPanels)),
  )
  return controls.length > 0 ? <Refusals controls={controls} /> : null
}
