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

const indexes = new WeakMap<Transcript['nodes'], Map<string | undefined, number | undefined>>()

/** Every badge asks at every streamed chunk, so the transcript is searched once for all. */
function turnsByMessage(nodes: Transcript['nodes']) {
  if (!indexes.has(nodes)) indexes.set(nodes, new Map(nodes.map(({ messageId, turn }) => [messageId, turn])))
  return indexes.get(nodes)!
}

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

/** Under a reply: its effort, and for the latest one Think harder. A turn that we have no row for gets nothing. */
export function ReplyActions(props: SessionProps & { messageId: string }) {
  const { sessionId, messageId, services } = props
  const turn = useTranscript(props, ({ nodes }) => nodes && turnsByMessage(nodes).get(messageId))
  const { value: session } = useSession(sessionId)
  const row = useRow(session, turn)
  if (!session || !row) return null
  return (
    <>
      {row.effort !== null && <Badge row={row} sessionId={sessionId} />}
      {row === session.rows.at(-1) && <ThinkHarder session={session} services={services} />}
    </>
  )
}
