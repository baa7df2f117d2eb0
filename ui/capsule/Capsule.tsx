import { type MouseEvent, useId, useRef, useState } from 'react'
import { useActions, useApp, useT } from '../app.ts'
import { type SessionProps, useDraft } from '../host/slots.ts'
import { Panel } from '../popover/Panel.tsx'
import { Bars } from '../shared/Effort.tsx'
import { Icon } from '../shared/Icon.tsx'
import { Popover, usePopover } from '../shared/Popover.tsx'
import { shortcut } from '../shared/shortcut.ts'
import { useSession } from '../store/session.ts'
import { savedChoices, selectIntended } from '../store/steer.ts'
import { usePreview } from '../store/usePreview.ts'
import css from './Capsule.module.css'
import { flipOf } from './flip.ts'
import { Hurry } from './Hurry.tsx'
import { Notes } from './Notes.tsx'
import { useCapsuleView } from './useCapsuleView.ts'
import { useChipEffort, useRefreshCues } from './useFollowHost.ts'
import { useShortcut } from './useShortcut.ts'
import { type CapsuleView, labelOf } from './view.ts'

/** The longest detail, in characters, that leaves room for the word before it. */
const SHORT_DETAIL = 6

/** As with the host's own buttons, a click leaves the caret in the composer. */
const keepFocus = (event: MouseEvent) => event.preventDefault()

/** Where there is no room for the word, a letter on the bars stands for the mode. */
function Glyph({ view: { tone, bars } }: { view: CapsuleView }) {
  const letters = { auto: 'A', manual: 'M', idle: undefined, error: undefined }
  return (
    <span className={css.glyph} data-letter={letters[tone]}>
      {tone === 'error' ? <Icon name="warning" /> : <Bars tier={bars ?? null} />}
    </span>
  )
}

function Label({ view: { word, detail } }: { view: CapsuleView }) {
  return (
    <span className={css.label}>
      {detail ? <span className={css.word}>{word} · </span> : word}
      {detail && <b>{detail}</b>}
    </span>
  )
}

function Tooltip({ id, lines, hints }: { id: string; lines: string[]; hints: string[] }) {
  return (
    <div id={id} role="tooltip" className={css.tooltip}>
      {[...new Set([...lines, ...hints])].map((line) => (
        <p key={line} data-hint={hints.includes(line)}>
          {line}{' '}
        </p>
      ))}
    </div>
  )
}

export function Capsule(props: SessionProps) {
  const { sessionId } = props
  const t = useT()
  const { store } = useApp()
  const { steer } = useActions()
  const tooltipId = useId()
  const capsule = useRef<HTMLDivElement>(null)
  const popover = usePopover()
  const [isTooltipAway, putTooltipAway] = useState(false)
  const { value: loaded, failure } = useSession(sessionId)
  const preview = usePreview('composer', { session: sessionId, ...useDraft(props) })
  const chipEffort = useChipEffort(props)
  const { view, isPending } = useCapsuleView(sessionId, preview, chipEffort)

  const session = failure ? undefined : loaded
  const draft = preview?.value?.isCommand ? undefined : preview?.value
  const isOn = session?.view !== undefined && session.view.source !== 'off'
  const canPick = isOn && session.view?.model?.tiers !== null
  const canHurry = session?.view?.running?.canHurry === true
  const flip = isOn ? flipOf(savedChoices(session.state), session.state.env) : null
  useRefreshCues(props, preview)
  useShortcut(capsule, canPick ? sessionId : null, (draft ?? session?.view?.next)?.level ?? null)

  function onLabelClick({ detail: clicks }: MouseEvent) {
    // Hurry goes once it is clicked, and the second half of a double click on it lands here.
    if (clicks > 1 && store.getState().lastChanges[sessionId]?.edit.hurry) return
    // A second click builds on the first, saved yet or not.
    const intended = isOn && flipOf(selectIntended(store.getState(), sessionId), session.state.env)
    if (intended) void steer(sessionId, intended.edit, true)
    else popover.setOpen(!popover.isOpen)
  }

  const hints = [
    ...(flip ? [t(`flip.${flip.name}`)] : []),
    ...(canPick ? [t('shortcut.hint', { keys: shortcut.keys.join('') })] : []),
  ]
  const focusCapsule = () => document.getElementById(popover.triggerProps.id)?.focus()

  return (
    <div className={css.group}>
      {canHurry && <Hurry sessionId={sessionId} onGone={focusCapsule} />}
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- only puts the tooltip away and back */}
      <div
        ref={capsule}
        className={css.capsule}
        data-tone={view.tone}
        data-about={view.about}
        data-crowded={canHurry || (view.detail?.length ?? 0) > SHORT_DETAIL}
        data-quiet={popover.isOpen || isTooltipAway}
        aria-busy={isPending || preview?.isFresh === false}
        onKeyDown={(event) => event.key === 'Escape' && putTooltipAway(true)}
        onPointerDown={() => putTooltipAway(true)}
        onPointerLeave={() => putTooltipAway(false)}
        // The focus that a closing popover hands back is no request for the tooltip.
        onFocus={({ relatedTarget }) => putTooltipAway(Boolean(relatedTarget?.closest('[popover]')) || isTooltipAway)}
        onBlur={() => putTooltipAway(false)}
      >
        <button
          type="button"
          className={css.main}
          aria-label={t('capsule.name', { label: labelOf(view) })}
          aria-describedby={tooltipId}
          onMouseDown={keepFocus}
          onClick={onLabelClick}
        >
          <Glyph view={view} />
          <Label view={view} />
        </button>
        <button
          type="button"
          className={css.more}
          aria-label={t('capsule.open')}
          aria-describedby={tooltipId}
          data-attention={session && session.state.faults.length + session.state.problems > 0}
          {...popover.triggerProps}
          style={undefined}
        >
          <Glyph view={view} />
          <Icon name="down" />
        </button>
        <Tooltip id={tooltipId} lines={view.lines} hints={hints} />
      </div>
      {loaded && !popover.isOpen && <Notes session={loaded} preview={preview} onGone={focusCapsule} />}
      <span className={css.anchor} style={popover.anchorProps.style} />
      <Popover control={popover} label={t('meta.title')} align="end">
        <Panel sessionId={sessionId} draft={draft} chipEffort={chipEffort} />
      </Popover>
    </div>
  )
}
