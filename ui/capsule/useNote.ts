import { useEffect, useState } from 'react'
import type { Tier } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { holdOf, isUnderpowered } from '../shared/advice.ts'
import { useStanding, useSteer } from '../store/hooks.ts'
import { maxOnce } from '../store/steer.ts'
import { describeChange } from '../why/describe.ts'
import { useDismissal } from './useDismissal.ts'
import type { Flip } from './useFlip.ts'
import type { Preview } from './usePreview.ts'

export interface Note {
  kind: 'undo' | 'underpowered' | 'hold' | 'intro'
  text: string
  bars: Tier | null
  action?: { label: string; run(): void }
  dismiss(): void
}

export interface Situation {
  sessionId: string
  preview: Preview | null
  flip: Flip
  popoverOpen: boolean
}

/** The first words of most messages look easy, so a hold is only worth a note once the typing has stopped. */
const restMs = 1200

function useUndoNote({ flip: { last, undo, forget } }: Situation): Note | null {
  const t = useT()
  if (!last) return null
  const mode = last.to
  const what = mode === 'manual' ? 'nowManual' : last.before.mode === 'manual' ? 'nowAuto' : 'resumed'
  const action = { label: t('capsule.undo'), run: undo }
  return { kind: 'undo', text: t(`capsule.${what}`), bars: mode === 'auto' ? 'high' : null, action, dismiss: forget }
}

function useUnderpoweredNote({ sessionId, preview }: Situation): Note | null {
  const t = useT()
  const steer = useSteer()
  const standing = useStanding(sessionId)
  const [dismissed, setDismissed] = useState(false)
  if (dismissed && !preview) setDismissed(false)
  if (dismissed || !isUnderpowered(standing, preview?.row)) return null
  const action = { label: t('capsule.maxOnce'), run: () => steer(maxOnce(sessionId)) }
  return {
    kind: 'underpowered',
    text: t('capsule.underpowered'),
    bars: 'max',
    action,
    dismiss: () => setDismissed(true),
  }
}

function useHoldNote({ sessionId, preview }: Situation): Note | null {
  const t = useT()
  const steer = useSteer()
  const { source, dropping, once } = useStanding(sessionId)
  const { pending, dismiss } = useDismissal('hold-explained')
  const [rested, setRested] = useState(false)
  const hold = source === 'auto' && !dropping && !once && holdOf(preview?.row)
  const resting = Boolean(hold && preview?.fresh)
  if (rested && !hold) setRested(false)
  useEffect(() => {
    if (!resting) return undefined
    const timer = setTimeout(() => setRested(true), restMs)
    return () => clearTimeout(timer)
  }, [resting])

  if (!hold || !rested || !pending) return null
  const action = { label: t('picker.drop'), run: () => steer({ session: sessionId, drop: true }) }
  return { kind: 'hold', text: describeChange(t, hold), bars: hold.to, action, dismiss }
}

function useIntroNote({ sessionId, popoverOpen }: Situation): Note | null {
  const t = useT()
  const { source } = useStanding(sessionId)
  const { pending, dismiss } = useDismissal('introduced')
  // Whoever has opened the popover has found the capsule.
  useEffect(() => {
    if (popoverOpen) dismiss()
  }, [popoverOpen, dismiss])
  return pending && source === 'auto' ? { kind: 'intro', text: t('capsule.intro'), bars: 'high', dismiss } : null
}

/** The one note that matters most now. */
export function useNote(situation: Situation): Note | null {
  const ready = useAppStore(({ link, sessions }) => link === 'online' && situation.sessionId in sessions)
  const notes = [
    useUndoNote(situation),
    useUnderpoweredNote(situation),
    useHoldNote(situation),
    useIntroNote(situation),
  ]
  return ready && !situation.popoverOpen ? (notes.find(Boolean) ?? null) : null
}
