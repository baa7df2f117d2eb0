import { type KeyboardEvent, type ReactNode, useId } from 'react'
import { effortName } from '../../locale/explain.ts'
import { currencyOf, formatMoney, formatTokens } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import { rereadCost } from '../../server/contract/prices.ts'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { useActions, useT } from '../app.ts'
import { Bars } from '../shared/Effort.tsx'
import { pricedRoute } from '../shared/next.ts'
import { type Session, usePendingEdit } from '../store/session.ts'
import { savedChoices } from '../store/steer.ts'
import css from './Picker.module.css'

/** What else a tier means here: another effort on this model, and the price of leaving the cache. */
function asidesOf(t: Translate, session: Session, tier: Tier): string[] {
  const effort = session.view?.model?.tiers?.[tier].effort ?? tier
  const tokens = session.view?.missTokens[tier] ?? 0
  const cost = rereadCost(pricedRoute(session), tokens, currencyOf(t))
  const price = Number.isNaN(cost) ? t('picker.rereads', { tokens: formatTokens(tokens) }) : `+${formatMoney(t, cost)}`
  return [...(effort === tier ? [] : [`→ ${effortName(t, effort)}`]), ...(tokens > 0 ? [price] : [])]
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }

/** Native radios would save each choice that the arrow keys pass over. Here Space or Enter chooses. */
function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const radios = [...event.currentTarget.parentElement!.children] as HTMLElement[]
  const step = STEPS[event.key]
  const index = step ? radios.indexOf(event.currentTarget) + step : { Home: 0, End: -1 }[event.key]
  if (index === undefined) return
  event.preventDefault()
  radios.at(index % radios.length)?.focus()
}

function ScopeRow({ session, scope, noPick }: { session: Session; scope: 'pick' | 'once'; noPick: string }) {
  const t = useT()
  const id = useId()
  const { steer } = useActions()
  const saved = savedChoices(session.state)[scope]
  const pending = usePendingEdit(session.id)[scope]

  const radio = (value: Tier | null, children: ReactNode) => (
    <button
      key={value}
      type="button"
      role="radio"
      aria-checked={value === saved}
      aria-busy={value === pending}
      tabIndex={value === (saved === 'own' ? null : saved) ? 0 : -1}
      onKeyDown={moveFocus}
      onClick={() => steer(session.id, { [scope]: value })}
    >
      {children}
    </button>
  )

  const tierRadio = (tier: Tier) =>
    radio(
      tier,
      <>
        <b>
          <Bars tier={tier} />
          {t(`tier.${tier}`)}
        </b>
        {asidesOf(t, session, tier).map((aside) => (
          <small key={aside}> {aside}</small>
        ))}
      </>,
    )

  return (
    <>
      <h3 id={id}>{t(`picker.${scope}`)}</h3>
      <div role="radiogroup" aria-labelledby={id}>
        {radio(null, <b>{noPick}</b>)}
        {tiers.map(tierRadio)}
      </div>
    </>
  )
}

/** A row for each scope. Neither changes anything in the other. */
export function Picker({ session }: { session: Session }) {
  const t = useT()
  const { mode, env } = session.state
  // "Auto" only where having no pick does mean that.
  const sessionDefault = t((env ?? mode) === 'auto' ? 'picker.auto' : 'picker.noPin')
  const messageDefault = t(session.view?.source === 'auto' ? 'picker.auto' : 'picker.same')
  return (
    <section className={css.picker}>
      <ScopeRow session={session} scope="pick" noPick={sessionDefault} />
      <ScopeRow session={session} scope="once" noPick={messageDefault} />
    </section>
  )
}
