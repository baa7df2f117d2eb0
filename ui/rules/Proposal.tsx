import { useEffect, useMemo, useRef } from 'react'
import type { Translate } from '../../locale/index.ts'
import type { Obstacle } from '../../server/contract/insights.ts'
import type { Row } from '../../server/contract/row.ts'
import type { Rule } from '../../server/contract/rules.ts'
import { holdOf } from '../../server/contract/stretches.ts'
import { isAbove, type Tier } from '../../server/contract/tiers.ts'
import { post } from '../api.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { FailureNotice, Notice } from '../shared/Notice.tsx'
import { describeEntry } from './describe.ts'
import css from './rules.module.css'
import { TextField } from './TextField.tsx'
import { Trial, useTrial } from './Trial.tsx'
import { useBriefQuery } from './useBriefQuery.ts'
import { formatWords, parseWords } from './words.ts'

export interface Wish {
  tier: Tier
  /** As typed; the proposed words until then. */
  words?: string
  isEverywhere?: boolean
  /** The general limit that the rule replaces with its own tier. */
  passes?: 'floor' | 'ceiling' | undefined
}

function describeObstacle(t: Translate, obstacle: Obstacle): string {
  return t(`rules.obstacle.${obstacle.kind}`, {
    ...('gives' in obstacle && { tier: t(`tier.${obstacle.gives}`) }),
    ...('rule' in obstacle && { rule: describeEntry(t, obstacle.rule) }),
  })
}

/** What decided this turn above any rule. */
function describeOverruling(t: Translate, row: Row, tier: Tier): string | null {
  if (!['auto', 'once', 'hurry', 'fault'].includes(row.source))
    return t('rules.obstacle.source', { source: t(`source.${row.source}`) })
  const hold = holdOf(row)
  return hold && isAbove(hold.to, tier) ? t('rules.obstacle.hold') : null
}

interface Props {
  row: Row
  wish: Wish
  onChange(wish: Wish | null): void
  onSave(rule: Rule): void
}

/** The rule that would have given the turn the wished tier, ready to adjust and save. */
export function Proposal({ row, wish, onChange, onSave }: Props) {
  const t = useT()
  const { ts, task, project, provider, model, period, tier, reasons, changes } = row
  const telling = useBriefQuery(
    useMemo(
      () => ({ name: `words ${ts}`, ask: () => post<{ words: string[] }>('rules/words', { text: task }) }),
      [ts, task],
    ),
  )
  // Any one word fires a rule, so only the most telling starts in it. The others are a click away.
  const typed = wish.words ?? telling.value?.words[0] ?? ''
  const words = parseWords(typed)
  const rule: Rule | null =
    words.length > 0
      ? {
          words,
          ...(project && !wish.isEverywhere && { project }),
          tier: wish.tier,
          ...(wish.passes && { [wish.passes]: wish.tier }),
        }
      : null
  const trial = useTrial(rule, { task, project, provider, model, period, tier, reasons, changes })
  const obstacle = trial.value?.obstacle
  const limit = obstacle?.kind === 'floor' || obstacle?.kind === 'ceiling' ? obstacle.kind : undefined
  const overruling = describeOverruling(t, row, wish.tier)
  const unused = telling.value?.words.filter((word) => !words.includes(word)) ?? []
  const form = useRef<HTMLDivElement>(null)
  const isTried = trial.value !== undefined
  // A popover may be too short for the form, which has its full height once the trial has answered.
  useEffect(() => void (isTried && form.current?.scrollIntoView({ block: 'nearest' })), [isTried])
  const submit = () => rule && onSave(rule)

  return (
    <div ref={form} className={css.form} role="group" aria-label={t('rules.adding')}>
      <TextField
        label={t('rules.sendWhen', { tier: t(`tier.${wish.tier}`) })}
        hint={telling.value && !rule ? t('rules.needsWord') : undefined}
        value={typed}
        onChange={(value) => onChange({ ...wish, words: value })}
        onSubmit={submit}
      />
      {unused.length > 0 && (
        <div className={css.words}>
          {unused.map((word) => (
            <Button
              key={word}
              variant="outline"
              icon="plus"
              aria-label={t('rules.addWord', { word })}
              onClick={() => onChange({ ...wish, words: formatWords([...words, word]) })}
            >
              {word}
            </Button>
          ))}
        </div>
      )}
      {project && (
        <label className={css.check}>
          <input
            type="checkbox"
            checked={!wish.isEverywhere}
            onChange={(event) => onChange({ ...wish, isEverywhere: !event.target.checked })}
          />
          {t('rules.onlyIn', { project })}
        </label>
      )}
      {wish.passes && (
        <label className={css.check}>
          <input type="checkbox" checked onChange={() => onChange({ ...wish, passes: undefined })} />
          {t(`rules.passes.${wish.passes}`)}
        </label>
      )}
      {telling.failure && <FailureNotice failure={telling.failure} />}
      <Trial trial={trial} />
      <div className={css.outcome} role="status">
        {obstacle && (
          <Notice
            tone="warning"
            action={limit && { label: t('rules.pass'), run: () => onChange({ ...wish, passes: limit }) }}
          >
            {describeObstacle(t, obstacle)}
          </Notice>
        )}
        {overruling && <Notice>{overruling}</Notice>}
      </div>
      <div className={css.actions}>
        <Button onClick={() => onChange(null)}>{t('rules.cancel')}</Button>
        <Button variant="primary" disabled={!rule} onClick={submit}>
          {t('rules.add')}
        </Button>
      </div>
    </div>
  )
}
