import { useEffect, useMemo, useState } from 'react'
import { describeRule } from '../../locale/explain.ts'
import { isFollowUp, type Offer } from '../../server/contract/insights.ts'
import { get, post } from '../api.ts'
import { useT } from '../app.ts'
import { IconButton } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { useServerState } from '../store/hooks.ts'
import { Outcome } from './Outcome.tsx'
import css from './rules.module.css'
import { useBriefQuery } from './useBriefQuery.ts'
import { useEdits } from './useEdits.ts'

function OfferNote({ offer: { rule, turns }, onClose }: { offer: Offer; onClose(): void }) {
  const [t, edits] = [useT(), useEdits()]
  const accept = () => edits.saveEntry({ to: rule })
  return (
    <section className={css.offer} aria-label={t('rules.offerTitle')} tabIndex={-1}>
      <div>
        {!edits.message && (
          <div role="status">
            <Notice action={{ label: t('rules.add'), run: accept }}>
              {t('rules.offer', { count: turns.length, tier: t(`tier.${rule.tier!}`), rule: describeRule(t, rule) })}
            </Notice>
          </div>
        )}
        <Outcome edits={edits} />
      </div>
      <IconButton icon="close" label={t('rules.close')} onClick={onClose} />
    </section>
  )
}

/** Offers a rule when the turn that just ended was the third override of its kind. It stays until the next turn. */
export function RuleOffer({ sessionId }: { sessionId: string }) {
  const state = useServerState(sessionId).value
  const last = state?.session?.running ? undefined : state?.sessions[sessionId]?.at(-1)
  const mayBeOverride = last && (last.source === 'once' || last.source === 'hurry' || isFollowUp(last))
  const name = mayBeOverride && `offer ${last.ts}`
  const query = useMemo(
    () => (name ? { name, ask: () => get<{ offer: Offer | null }>('rules/offer', { session: sessionId }) } : null),
    [name, sessionId],
  )
  const found = useBriefQuery(query).value?.offer
  // The server makes an offer only once, so it is kept here while it shows.
  const [shown, setShown] = useState<{ ts: number; offer: Offer | null } | null>(null)
  if (found && last && shown?.ts !== last.ts) setShown({ ts: last.ts, offer: found })

  const offer = shown?.offer
  useEffect(() => void (offer && post('rules/offer', { turns: offer.turns })), [offer])
  if (!offer || shown.ts !== last?.ts) return null
  return <OfferNote offer={offer} onClose={() => setShown({ ...shown, offer: null })} />
}
