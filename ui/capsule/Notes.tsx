import { useRef, useState } from 'react'
import { describeChange } from '../../locale/explain.ts'
import { holdOf } from '../../server/contract/stretches.ts'
import { useActions, useAppStore, useT } from '../app.ts'
import { Button, IconButton } from '../shared/Button.tsx'
import { Icon } from '../shared/Icon.tsx'
import { type Message, useAdvice, useChangeMessage } from '../shared/messages.ts'
import { useHasLasted, useInterval } from '../shared/timers.ts'
import { useDismissal } from '../store/hooks.ts'
import type { Session } from '../store/session.ts'
import type { LoadedPreview } from '../store/usePreview.ts'
import { describePreviewFailure } from '../why/remarks.ts'
import css from './Notes.module.css'

interface Props {
  session: Session
  preview: LoadedPreview | null
  /** Gives the focus somewhere to go when the button that held it disappears. */
  onGone(): void
}

interface Note extends Message {
  dismiss(): void
  /** It goes by itself after a while. */
  isBrief?: boolean
}

const BRIEF_MS = 7000
/** The first words of most messages look easy, so a hold is only worth a note once the typing has stopped. */
const REST_MS = 1200

function useChangeNote({ session }: Props): Note | null {
  const { forgetChange } = useActions()
  const message = useChangeMessage(session)
  // A save that is under way has no action yet, and the capsule itself shows it.
  return message?.action ? { ...message, isBrief: true, dismiss: () => forgetChange(session.id) } : null
}

/** A note about the draft, once closed, stays away until the next turn. */
function useDraftNote({ session, preview }: Props): Note | null {
  const t = useT()
  const advice = useAdvice(session)
  const [closed, setClosed] = useState<string[]>([])
  const draft = preview?.value?.isCommand ? undefined : preview?.value
  const unknownMarker = draft?.changes.find(({ kind }) => kind === 'unknown-marker')
  const pinOffer = draft?.pinOffer ?? session.view?.pinOffer
  const messages: (Message | false | null | undefined)[] = [
    preview?.failure?.kind === 'too-large' && { text: describePreviewFailure(t, preview.failure) },
    unknownMarker && { tone: 'warning', text: describeChange(t, unknownMarker, draft!) },
    pinOffer && advice.pin(pinOffer),
    draft?.advice === 'max-once' && advice.maxOnce(draft),
  ]
  const turn = session.rows.at(-1)?.turn ?? 0
  // The offer of a pin outlives its draft, and counts as the same note after sending.
  const keyOf = ({ text }: Message) => `${draft || !pinOffer ? turn + 1 : turn} ${text}`
  const message = messages.find((each) => each && !closed.includes(keyOf(each)))
  return message ? { ...message, dismiss: () => setClosed([...closed, keyOf(message)]) } : null
}

function useHoldNote({ session, preview }: Props): Note | null {
  const advice = useAdvice(session)
  const { isDismissed, dismiss } = useDismissal('hold-explained')
  const hold = preview?.value?.advice === 'drop' ? holdOf(preview.value) : undefined
  const hasRested = useHasLasted(Boolean(hold && preview?.isFresh), REST_MS)
  // Once it is up, further typing must not make it blink.
  const [isUp, setUp] = useState(false)
  if (isUp ? !hold : hasRested) setUp(!isUp)
  return hold && isUp && !isDismissed ? { ...advice.hold(hold), dismiss } : null
}

function NoteCard({ note, onGone }: { note: Note; onGone(): void }) {
  const t = useT()
  const card = useRef<HTMLDivElement>(null)
  const { tone = 'info', icon = tone === 'info' ? 'info' : 'warning', text, action, dismiss, isBrief } = note
  const hasFocus = () => card.current?.contains(document.activeElement)
  // It waits for someone who is reaching for it.
  useInterval(isBrief ? BRIEF_MS : null, () => void (hasFocus() || card.current?.matches(':hover') || dismiss()))
  const leaving = (run: () => void) => () => {
    if (hasFocus()) onGone()
    run()
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- only keeps the caret in the composer
    <div ref={card} className={css.note} data-tone={tone} onMouseDown={(event) => event.preventDefault()}>
      <Icon name={icon} />
      <p>{text}</p>
      {action && (
        <Button variant="link" onClick={leaving(action.run)}>
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label={t('common.dismiss')} onClick={leaving(dismiss)} />
    </div>
  )
}

/** The one note that matters most now, above the composer. */
export function Notes(props: Props) {
  const isSaving = useAppStore((store) => store.pendingEdits.length > 0)
  const note = [useChangeNote(props), useDraftNote(props), useHoldNote(props)].find(Boolean)
  return (
    <div role="status" className={css.notes}>
      {note && !isSaving && <NoteCard key={note.text} note={note} onGone={props.onGone} />}
    </div>
  )
}
