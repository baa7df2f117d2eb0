import { useEffect, useRef } from 'react'
import { useAppStore, useT } from '../app.ts'
import { Button, IconButton } from '../shared/Button.tsx'
import { Bars } from '../shared/Effort.tsx'
import { type Note, type Situation, useNote } from './useNote.ts'

interface Props extends Situation {
  /** Gives the focus somewhere to go when the button that held it disappears. */
  onDone(): void
}

const undoShownMs = 6000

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
      <Bars tier={note.bars} />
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
