import { useEffect } from 'react'
import { describeChange, effortName } from '../../locale/explain.ts'
import { sentences } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'
import type { Hold } from '../../server/contract/changes.ts'
import type { Preview } from '../../server/contract/routes.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { describeFailure } from '../api.ts'
import { useActions, useAppStore, useT } from '../app.ts'
import { type Session, usePendingEdit } from '../store/session.ts'
import { type Edit, holdsIn, savedChoices } from '../store/steer.ts'
import type { IconName } from './Icon.tsx'
import { pricedRoute } from './next.ts'

/** A sentence with the one click that answers it. It stands above the composer, or under the picker while that is open. */
export interface Message {
  text: string
  tone?: 'info' | 'warning' | 'error'
  icon?: IconName
  action?: { label: string; run(): void }
}

/** A tier by the name of what it sends on the session's model, which is not always its own. */
function pickName(t: Translate, { view }: Session, tier: Tier): string {
  const effort = view?.model?.tiers?.[tier].effort ?? tier
  const name = t(`tier.${tier}`)
  return effort === tier ? name : t('changed.mapped', { tier: name, effort: effortName(t, effort) })
}

function describeEdit(t: Translate, session: Session, { mode, pick, once, drop, hurry }: Edit): string {
  if (mode) return t(`changed.${mode}`)
  if (pick && pick !== 'own') return t('changed.pick', { tier: pickName(t, session, pick) })
  if (once) return t('changed.once', { tier: pickName(t, session, once) })
  if (pick === null) return t(session.view?.source === 'auto' ? 'changed.resumed' : 'changed.unpinned')
  if (once === null) return t('changed.onceCleared')
  if (hurry) return t('changed.hurry', { effort: effortName(t, session.view?.running?.next.effort ?? 'low') })
  return t(drop ? 'changed.drop' : 'changed.dropCancelled')
}

/** The latest change with its Undo, for as long as nothing has overtaken it. */
export function useChangeMessage(session: Session): Message | null {
  const t = useT()
  const { undo, steer, forgetChange } = useActions()
  const change = useAppStore((store) => store.lastChanges[session.id])
  const isPending = Object.keys(usePendingEdit(session.id)).length > 0
  const isOvertaken = change && !change.failure && !isPending && !holdsIn(savedChoices(session.state), change.edit)
  // For good: a failed turn gives its one-off back, and the Undo would return with it.
  useEffect(() => void (isOvertaken && forgetChange(session.id)), [isOvertaken, forgetChange, session.id])
  if (isPending) return { icon: 'clock', text: t('common.saving') }
  if (change?.failure) {
    const action = { label: t('link.retry'), run: () => void steer(session.id, change.edit) }
    return { tone: 'error', text: sentences(t('changed.failed'), describeFailure(t, change.failure)), action }
  }
  if (!change || isOvertaken) return null
  const action = { label: t('common.undo'), run: () => void undo(session.id) }
  return { icon: 'check', text: describeEdit(t, session, change.edit), action }
}

/** The server's advice, each piece with the edit that follows it. */
export function useAdvice(session: Session) {
  const t = useT()
  const { steer } = useActions()
  const action = (label: string, edit: Edit) => ({ label, run: () => void steer(session.id, edit) })
  return {
    maxOnce(draft: Preview): Message {
      const text = t('advice.maxOnce', { effort: effortName(t, draft.effort) })
      return { tone: 'warning', text, action: action(t('advice.useOnce'), { once: 'max' }) }
    },
    hold: (hold: Hold): Message => ({
      text: describeChange(t, hold, pricedRoute(session)),
      action: action(t('advice.drop'), { drop: true }),
    }),
    pin(pick: Tier): Message {
      const tier = t(`tier.${pick}`)
      return { text: t('advice.fromNowOn', { tier }), action: action(t('advice.pin', { tier }), { pick }) }
    },
    action,
  }
}
