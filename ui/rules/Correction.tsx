import { useId, useRef } from 'react'
import { isFollowUp } from '../../server/contract/insights.ts'
import type { Row } from '../../server/contract/row.ts'
import type { Rule } from '../../server/contract/rules.ts'
import { stretchesOf } from '../../server/contract/stretches.ts'
import { type Tier, tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { useServerState } from '../store/hooks.ts'
import { Outcome } from './Outcome.tsx'
import { Proposal, type Wish } from './Proposal.tsx'
import css from './rules.module.css'
import { useDraft } from './useDraft.ts'
import { useEdits } from './useEdits.ts'

function ShouldHaveBeen({ row }: { row: Row }) {
  const [t, id, edits] = [useT(), useId(), useEdits()]
  const region = useRef<HTMLDivElement>(null)
  const [wish, setWish] = useDraft<Wish>(`turn ${row.ts}`)
  const wasGiven = (tier: Tier) => stretchesOf(row).every(({ source, level }) => source === 'auto' && level === tier)

  function change(next: Wish | null) {
    if (!next) region.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
    edits.clearError()
    setWish(next)
  }

  async function save(rule: Rule) {
    if (await edits.saveEntry({ to: rule })) change(null)
  }

  return (
    <div ref={region} className={css.correction} tabIndex={-1}>
      <div className={css.wishes} role="group" aria-labelledby={id}>
        <span id={id}>{t('rules.shouldHaveBeen')}</span>
        {tiers.map((tier) => (
          <Button
            key={tier}
            variant="outline"
            aria-label={t('rules.shouldHaveBeenTier', { tier: t(`tier.${tier}`) })}
            aria-pressed={wish?.tier === tier}
            disabled={wasGiven(tier)}
            onClick={() => change(wish?.tier === tier ? null : { ...wish, tier, passes: undefined })}
          >
            {t(`tier.${tier}`)}
          </Button>
        ))}
      </div>
      {wish && <Proposal row={row} wish={wish} onChange={change} onSave={save} />}
      <Outcome edits={edits} />
    </div>
  )
}

/** Makes a rule from a turn. A Think harder follow-up holds none of the user's words, so the turn before it stands in. */
export function Correction({ row, sessionId }: { row: Row; sessionId: string }) {
  const rows = useServerState(sessionId).value?.sessions[sessionId] ?? []
  const asked = isFollowUp(row) ? rows.findLast((each) => each.turn < row.turn && !isFollowUp(each)) : row
  return asked?.task ? <ShouldHaveBeen key={asked.ts} row={asked} /> : null
}
