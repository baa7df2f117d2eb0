import { useSyncExternalStore } from 'react'
import { summarize } from '../../locale/explain.ts'
import type { Row } from '../../server/contract/row.ts'
import { useT } from '../app.ts'
import { type SessionProps, type Transcript, useTranscript } from '../host/slots.ts'
import frame from '../shared/Popover.module.css'
import { Popover, usePopover } from '../shared/Popover.tsx'
import { useRow, useSession } from '../store/session.ts'
import { Course, courseLabel } from '../why/Course.tsx'
import { TurnDetails } from '../why/TurnDetails.tsx'
import css from './ReplyActions.module.css'
import { ThinkHarder } from './ThinkHarder.tsx'

const indexes = new WeakMap<
  Transcript['nodes'],
  { turnOfMessage: Map<unknown, number | undefined>; replies: Set<number> }
>()

/** Every badge asks at every streamed chunk, so the transcript is searched once for all. */
function indexOf(nodes: Transcript['nodes']) {
  if (!indexes.has(nodes)) {
    const replies = nodes.filter(({ messageId }) => messageId !== undefined)
    const turnOfMessage = new Map(replies.map(({ messageId, turn }) => [messageId, turn]))
    indexes.set(nodes, { turnOfMessage, replies: new Set(replies.map(({ seq }) => seq)) })
  }
  return indexes.get(nodes)!
}

const NARROW = '(max-width: 640px)'

function followWidth(onChange: () => void) {
  const query = matchMedia(NARROW)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

const useIsNarrow = () => useSyncExternalStore(followWidth, () => matchMedia(NARROW).matches)

function Badge({ row, sessionId }: { row: Row; sessionId: string }) {
  const t = useT()
  const popover = usePopover()
  const title = t('badge.title', { effort: courseLabel(t, row) })
  return (
    <>
      <button
        type="button"
        className={css.action}
        aria-label={title}
        title={summarize(t, row)}
        {...popover.triggerProps}
      >
        <Course row={row} />
      </button>
      <Popover control={popover} label={title}>
        <div className={frame.header}>
          <h2>{title}</h2>
        </div>
        <div className={frame.body}>
          <TurnDetails row={row} sessionId={sessionId} />
        </div>
      </Popover>
    </>
  )
}

/** A turn's effort, and for the latest reply Think harder. A turn that we have no row for gets nothing. */
function TurnControls({ sessionId, services, turn }: SessionProps & { turn: number | undefined }) {
  const { value: session } = useSession(sessionId)
  const row = useRow(session, turn)
  if (!session || !row) return null
  const isLatest = row === session.rows.findLast(({ outcome }) => outcome !== 'failed')
  return (
    <>
      {row.effort !== null && <Badge row={row} sessionId={sessionId} />}
      {isLatest && <ThinkHarder session={session} services={services} />}
    </>
  )
}

/** Among the host's own buttons under a reply. */
export function ReplyActions(props: SessionProps & { messageId: string }) {
  const turn = useTranscript(props, ({ nodes = [] }) => indexOf(nodes).turnOfMessage.get(props.messageId))
  return useIsNarrow() && props.services.hasTurnTail() ? null : <TurnControls {...props} turn={turn} />
}

/** On a line of their own, where the host's buttons leave no room or, as after a failure, are not there at all. */
export function TurnTail({ turn: { turn }, seq, ...props }: SessionProps & { turn: { turn: number }; seq: number }) {
  const endsInReply = useTranscript(props, ({ nodes = [] }) => indexOf(nodes).replies.has(seq))
  if (!useIsNarrow() && endsInReply) return null
  return (
    <div className={css.line}>
      <TurnControls {...props} turn={turn} />
    </div>
  )
}
