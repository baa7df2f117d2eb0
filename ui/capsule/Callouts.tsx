import { useEffect, useRef, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useAppStore, useT } from '../app.ts'
import { Button, IconButton } from '../shared/Button.tsx'
import { Bars } from '../shared/Effort.tsx'
import { holdOf } from '../shared/hold.ts'
import { useStanding, useSteer } from '../store/hooks.ts'
import { describeChange } from '../why/describe.ts'
import { useFirstUse } from './useFirstUse.ts'
import type { Flip } from './useFlip.ts'

interface Note {
  kind: 'undo' | 'underpowered' | 'hold' | 'intro'
  text: string
  action?: { label: string; run(): void }
  dismiss(): void
}

interface Props {
  sessionId: string
  draft: Row | null
  flip: Flip
  popoverOpen: boolean
  /** Gives the focus somewhere to go when the button that held it disappears. */
  onDone(): void
}

const undoShownMs = 6000

/** The one note that matters most now. A note about the draft, once dismissed, stays away for this visit. */
function useNote({ sessionId: session, draft, flip, popoverOpen }: Props): Note | null {
  const t = useT()
  const steer = useSteer()
  const { mode, pick, once, dropping, source } = useStanding(session)
  const online = useAppStore((store) => store.link === 'online')
  const firstUse = useFirstUse()
  const [dismissed, setDismissed] = useState<Note['kind'][]>([])
  const advice = (kind: Note['kind'], text: string, label: string, run: () => void): Note | null =>
    dismissed.includes(kind)
      ? null
      : { kind, text, action: { label, run }, dismiss: () => setDismissed([...dismissed, kind]) }
  const hold = holdOf(draft)

  if (popoverOpen || !online) return null
  if (flip.last?.to === mode) {
    const text = t(
      mode === 'manual'
        ? 'capsule.nowManual'
        : flip.last.before.mode === 'manual'
          ? 'capsule.nowAuto'
          : 'capsule.resumed',
    )
    return { kind: 'undo', text, action: { label: t('capsule.undo'), run: flip.undo }, dismiss: flip.forget }
  }
  if ((once ?? pick) === 'low' && draft?.tier === 'max' && draft.level === 'low') {
    return advice('underpowered', t('capsule.underpowered'), t('capsule.maxOnce'), () =>
      steer({ session, pick: 'max', once: true }),
    )
  }
  if (hold && source === 'auto' && !dropping && !once) {
    return advice('hold', describeChange(t, hold), t('picker.drop'), () => steer({ session, drop: true }))
  }
  return firstUse.pending && source !== 'off'
    ? { kind: 'intro', text: t('capsule.intro'), dismiss: firstUse.dismiss }
    : null
}

function Callout({ note, onDone }: { note: Note; onDone(): void }) {
  const t = useT()
  const box = useRef<HTMLDivElement>(null)
  const finish = (run: () => void) => () => {
    if (box.current?.contains(document.activeElement)) onDone()
    run()
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- only keeps the caret in the composer
    <div ref={box} className="ae-callout" data-kind={note.kind} onMouseDown={(event) => event.preventDefault()}>
      <Bars tier={note.kind === 'underpowered' ? 'max' : 'high'} />
      <p>{note.text}</p>
      {note.action && (
        <Button variant="link" onClick={finish(note.action.run)}>
          {note.action.label}
        </Button>
      )}
      <IconButton icon="close" label={t('common.dismiss')} onClick={finish(note.dismiss)} />
    </div>
  )
}

export function Callouts(props: Props) {
  const t = useT()
  const note = useNote(props)
  const failed = useAppStore((store) => store.failure !== null)
  const region = useRef<HTMLDivElement>(null)
  const { last, forget } = props.flip

  useEffect(() => {
    if (!last) return undefined
    // Undo waits for someone who is reaching for it.
    const inUse = () => region.current?.matches(':hover') || region.current?.contains(document.activeElement)
    const timer = setInterval(() => inUse() || forget(), undoShownMs)
    return () => clearInterval(timer)
  }, [last, forget])

  return (
    <div ref={region} role="status" className="ae-callouts">
      {failed && !props.popoverOpen && <span className="ae-sr">{t('capsule.failedHint')}</span>}
      {note && <Callout key={note.kind} note={note} onDone={props.onDone} />}
    </div>
  )
}
