import type { ComponentProps } from 'react'
import type { ModeChange, Row } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { holdOf, isUnderpowered } from '../shared/advice.ts'
import { Notice } from '../shared/Notice.tsx'
import { effortName } from '../shared/tiers.ts'
import { useStanding, useSteer } from '../store/hooks.ts'
import type { Session } from '../store/server.ts'
import { backToAuto, maxOnce } from '../store/steer.ts'
import { describeChange } from '../why/describe.ts'

interface Props {
  id: string
  sessionId: string
  session: Session
  draft: Row | null
  onSettings(): void
}

function useStatus({ sessionId, session, draft, onSettings }: Props): ComponentProps<typeof Notice> | null {
  const t = useT()
  const steer = useSteer()
  const failure = useAppStore((store) => store.failure)
  const standing = useStanding(sessionId)
  const { source, pick, once, dropping } = standing
  const action = (label: string, change: ModeChange) => ({ label: t(label), run: () => steer(change) })
  const resume = action('picker.resume', backToAuto(sessionId))
  const settings = { label: t('popover.openSettings'), run: onSettings }
  const hold = holdOf(draft ?? session.rows.at(-1))

  if (failure)
    return { tone: 'error', children: `${t('capsule.failedHint')} ${failure.kind === 'rejected' ? failure.error : ''}` }
  if (source === 'off') return { icon: 'pause', children: t('picker.offStatus'), action: settings }
  if (isUnderpowered(standing, draft)) {
    return {
      tone: 'warning',
      children: t('capsule.underpowered'),
      action: action('capsule.maxOnce', maxOnce(sessionId)),
    }
  }
  if (once) {
    const cancel = action('picker.cancel', { session: sessionId, pick: null, once: true })
    return { children: t('picker.onceStatus', { tier: t(`tier.${once}`) }), action: cancel }
  }
  if (pick === 'own') return { icon: 'pause', children: t('change.menu'), action: resume }
  if (pick) return { icon: 'pause', children: t('change.pick', { to: t(`tier.${pick}`) }), action: resume }
  if (source === 'manual') {
    return {
      icon: 'pause',
      children: t('picker.manualStatus', { effort: effortName(t, session.ownEffort) }),
      action: resume,
    }
  }
  if (source === 'explicit') return { children: t('change.explicit'), action: settings }
  if (session.model?.tiers === null) return null
  if (dropping) return { icon: 'check', children: t('picker.dropping') }
  if (hold)
    return { children: describeChange(t, hold), action: action('picker.drop', { session: sessionId, drop: true }) }
  return { children: t(Object.values(session.missTokens).some(Boolean) ? 'picker.missStatus' : 'picker.autoStatus') }
}

/** Who decides now, and the one click that changes it. It is there in auto too, so that a pick moves nothing. */
export function Status(props: Props) {
  const notice = useStatus(props)
  return (
    notice && (
      <div id={props.id} role="status" tabIndex={-1}>
        <Notice {...notice} />
      </div>
    )
  )
}
