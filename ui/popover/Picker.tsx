import { useId } from 'react'
import type { Row, Tier } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Bars } from '../shared/Effort.tsx'
import { formatTokens } from '../shared/format.ts'
import { Segmented } from '../shared/Segmented.tsx'
import { sentOn, tiers } from '../shared/tiers.ts'
import { useStanding } from '../store/hooks.ts'
import type { Session } from '../store/server.ts'
import { Status } from './Status.tsx'
import { usePick } from './usePick.ts'

interface Props {
  sessionId: string
  session: Session
  draft: Row | null
  onSettings(): void
}

function TierOption({ tier, session }: { tier: Tier; session: Session }) {
  const t = useT()
  const mapping = session.model?.tiers?.[tier].mapping ?? 'exact'
  const miss = session.missTokens[tier]
  return (
    <>
      <b>
        <Bars tier={tier} />
        {t(`tier.${tier}`)}
      </b>{' '}
      <small>{t(`picker.${mapping}`, { effort: sentOn(session.model, tier).effort })}</small>{' '}
      {miss > 0 && <small data-miss>{t('picker.rereads', { tokens: formatTokens(miss) })}</small>}
    </>
  )
}

export function Picker({ sessionId, session, draft, onSettings }: Props) {
  const t = useT()
  const statusId = useId()
  const { source } = useStanding(sessionId)
  const { scope, picked, choose, rescope } = usePick(sessionId)
  const status = <Status id={statusId} sessionId={sessionId} session={session} draft={draft} onSettings={onSettings} />
  if (source === 'off' || session.model?.tiers === null) return status

  const auto = (
    <>
      <b>{t('picker.auto')}</b> <small>{t('picker.autoHint')}</small>
    </>
  )
  return (
    <section className="ae-picker">
      <div>
        <h3>{t('picker.title')}</h3>
        <Segmented
          label={t('picker.scope')}
          value={scope}
          options={(['session', 'once'] as const).map((value) => ({ value, label: t(`picker.${value}`) }))}
          onChange={rescope}
        />
      </div>
      <Segmented<Tier | 'auto'>
        className="ae-tiers"
        label={t('picker.title')}
        describedBy={statusId}
        value={picked ?? (source === 'auto' || source === 'explicit' ? 'auto' : null)}
        options={[
          { value: 'auto', label: auto },
          ...tiers.map((tier) => ({ value: tier, label: <TierOption tier={tier} session={session} /> })),
        ]}
        onChange={choose}
      />
      {status}
    </section>
  )
}
