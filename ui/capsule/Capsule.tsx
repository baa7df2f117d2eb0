import * as Popover from '@radix-ui/react-popover'
import { type MouseEvent, useId, useMemo, useRef, useState } from 'react'
import { useApp, useAppStore, useT } from '../app.ts'
import { type SessionProps, useDraft } from '../host.ts'
import { Panel } from '../popover/Panel.tsx'
import { Bars } from '../shared/Effort.tsx'
import { Icon } from '../shared/Icon.tsx'
import { Surface } from '../shared/Surface.tsx'
import { useSessionData, useStanding } from '../store/hooks.ts'
import { Callouts } from './Callouts.tsx'
import { type Face, labelOf, everydayLabels } from './face.ts'
import { Tooltip } from './Tooltip.tsx'
import { useFace } from './useFace.ts'
import { isManual, useFlip } from './useFlip.ts'
import { useModelChip, useRefetch } from './useHostEvents.ts'
import { usePreview } from './usePreview.ts'

/** As with the host's own buttons, a click leaves the caret in the composer. */
const keepFocus = (event: MouseEvent) => event.preventDefault()

/** Where there is no room for the word, a letter on the bars stands for the mode. */
function Glyph({ face, letter }: { face: Face; letter: 'A' | 'M' | undefined }) {
  return (
    <span className="ae-glyph" data-letter={face.warns ? undefined : letter}>
      {face.warns ? <Icon name="warning" /> : <Bars tier={face.bars ?? null} />}
    </span>
  )
}

function Label({ face: { word, detail, fading } }: { face: Face }) {
  if (!detail) return <span className="ae-capsule-label">{word}</span>
  return (
    <span className="ae-capsule-label">
      <span className="ae-capsule-word">{word} · </span>
      <b data-fading={fading}>
        <span>{detail}</span>
      </b>
    </span>
  )
}

export function Capsule(props: SessionProps) {
  const { sessionId } = props
  const t = useT()
  const { store } = useApp()
  const tooltipId = useId()
  const main = useRef<HTMLButtonElement>(null)
  const [open, setOpen] = useState(false)
  const [tooltipHidden, hideTooltip] = useState(false)
  const preview = usePreview(sessionId, useDraft(props))
  const face = useFace(sessionId, preview)
  const standing = useStanding(sessionId)
  const flip = useFlip(sessionId)
  const chipEffort = useModelChip(sessionId)
  const needsAttention = useAppStore(({ faults, problems }) => faults.length + problems > 0)
  const canFlip =
    useAppStore(({ link, sessions }) => link === 'online' && sessionId in sessions) && standing.source !== 'off'
  const model = useSessionData(sessionId)?.model ?? null
  const labels = [...useMemo(() => everydayLabels(t, model), [t, model]), face]
  const glyph = <Glyph face={face} letter={canFlip ? (isManual(standing) ? 'M' : 'A') : undefined} />
  const action = standing.mode === 'manual' ? 'toAuto' : isManual(standing) ? 'toResume' : 'toManual'
  useRefetch(props)

  function show(next: boolean) {
    setOpen(next)
    if (next) void store.getState().refresh(sessionId)
    // Closing hands the focus back, which would call the tooltip up.
    else hideTooltip(true)
  }

  return (
    <Popover.Root open={open} onOpenChange={show}>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- only puts the tooltip away and back */}
      <div
        className="ae-capsule"
        data-status={face.status}
        data-chip-wrong={Boolean(face.effort && chipEffort !== undefined && face.effort !== chipEffort)}
        data-quiet={open || tooltipHidden}
        onKeyDown={(event) => event.key === 'Escape' && hideTooltip(true)}
        onPointerDown={() => hideTooltip(true)}
        onPointerLeave={() => hideTooltip(false)}
        onBlur={() => hideTooltip(false)}
      >
        <button
          ref={main}
          type="button"
          className="ae-capsule-main"
          data-labels={labels.map(labelOf).join('\n')}
          data-short-labels={labels.map(({ word, detail }) => detail ?? word).join('\n')}
          aria-label={`${t('meta.title')}: ${labelOf(face)}`}
          aria-describedby={tooltipId}
          onMouseDown={keepFocus}
          onClick={canFlip ? flip.run : () => show(true)}
        >
          <span className="ae-capsule-face">
            {glyph}
            <Label face={face} />
          </span>
        </button>
        <Popover.Trigger
          className="ae-capsule-more"
          aria-label={t('link.open')}
          aria-describedby={tooltipId}
          data-attention={needsAttention}
        >
          {glyph}
          <Icon name="down" />
        </Popover.Trigger>
        <Tooltip id={tooltipId} lines={face.lines} action={canFlip && action} />
      </div>
      <Callouts
        sessionId={sessionId}
        preview={preview}
        flip={flip}
        popoverOpen={open}
        onDone={() => main.current?.focus()}
      />
      <Surface label={t('meta.title')} align="center">
        <Panel sessionId={sessionId} draft={preview?.row ?? null} />
      </Surface>
    </Popover.Root>
  )
}
