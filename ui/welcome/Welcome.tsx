import { useId } from 'react'
import { useT } from '../app.ts'
import dock from '../Dock.module.css'
import { Presets } from '../settings/Presets.tsx'
import { Button } from '../shared/Button.tsx'
import { Bars } from '../shared/Effort.tsx'
import { useDismissal, useServerState, useSettingsReply } from '../store/hooks.ts'
import css from './welcome.module.css'

function Note({ ownEffort, onDone }: { ownEffort: string | null; onDone(): void }) {
  const t = useT()
  const id = useId()
  if (!useSettingsReply().value) return null
  return (
    <section className={`${dock.dock} ${css.welcome}`} aria-labelledby={id}>
      <header>
        <Bars tier="high" />
        <h2 id={id}>{t('welcome.title')}</h2>
        <Button variant="primary" onClick={onDone}>
          {t('welcome.done')}
        </Button>
      </header>
      <p>
        {t('welcome.what')}
        <b>{t('welcome.bill')}</b>
      </p>
      <Presets ownEffort={ownEffort} />
    </section>
  )
}

/** The first-run note. It stands in the flow above the composer, and only before a first turn, so it covers nothing. */
export function Welcome({ sessionId }: { sessionId: string }) {
  const { isDismissed, dismiss } = useDismissal('introduced')
  const { session, sessions } = useServerState(sessionId).value ?? {}
  if (isDismissed || session?.running || sessions?.[sessionId]?.length) return null
  // It would be untrue wherever the judge does not decide.
  if (session?.source !== 'auto' || !session.model?.tiers) return null
  return <Note ownEffort={session.ownEffort} onDone={dismiss} />
}
