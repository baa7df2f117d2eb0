import * as Popover from '@radix-ui/react-popover'
import { useEffect } from 'react'
import { useAppStore, useT } from '../app.ts'
import { type SessionProps, type Transcript, useTranscript } from '../host.ts'
import { Effort } from '../shared/Effort.tsx'
import { Surface } from '../shared/Surface.tsx'
import { sentName } from '../shared/tiers.ts'
import { TurnDetails } from '../why/TurnDetails.tsx'

const indexes = new WeakMap<Transcript['nodes'], Map<string | undefined, number | undefined>>()

/** Every badge asks at every streamed chunk, so the transcript is searched once for all. */
function turnsByMessage(nodes: Transcript['nodes']) {
  if (!indexes.has(nodes)) indexes.set(nodes, new Map(nodes.map(({ messageId, turn }) => [messageId, turn])))
  return indexes.get(nodes)!
}

/** The effort behind one reply. A turn that we have no row for gets no badge. */
export function Badge(props: SessionProps & { messageId: string }) {
  const { sessionId, messageId } = props
  const t = useT()
  const turn = useTranscript(props, ({ nodes }) => nodes && turnsByMessage(nodes).get(messageId))
  const row = useAppStore((store) => store.sessions[sessionId]?.rows.findLast((each) => each.turn === turn))
  const mayBeOlder = useAppStore((store) => !row && store.sessions[sessionId]?.more === true)
  const loadBackTo = useAppStore((store) => store.loadBackTo)
  useEffect(() => {
    if (mayBeOlder && turn !== undefined) void loadBackTo(sessionId, turn)
  }, [mayBeOlder, loadBackTo, sessionId, turn])

  if (!row?.effort) return null
  const title = t('badge.title', { effort: sentName(t, row) })
  return (
    <Popover.Root>
      <Popover.Trigger className="ae-badge" aria-label={title} title={title}>
        <Effort level={row.level} effort={row.effort} />
      </Popover.Trigger>
      <Surface label={title} align="start">
        <div className="ae-header">
          <h2>{title}</h2>
        </div>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and holds nothing else to focus */}
        <div className="ae-body" tabIndex={0}>
          <TurnDetails row={row} />
        </div>
      </Surface>
    </Popover.Root>
  )
}
