import { useId, useState } from 'react'
import type { Overview } from '../../server/contract/insights.ts'
import type { ModelsReply } from '../../server/contract/routes.ts'
import { tiers } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { useRoute } from '../store/hooks.ts'
import { describeEffect } from './describe.ts'
import { type Entry, keywordSettings } from './entries.ts'
import css from './rules.module.css'
import { TextField } from './TextField.tsx'
import { Trial, useTrial } from './Trial.tsx'
import { formatWords, parseWords } from './words.ts'

/** The form as typed. `from` is the entry that it will replace. */
export interface Draft {
  from?: Entry | undefined
  words: string
  project: string
  model: string
  /** The entry without its conditions, as JSON. */
  effect: string
}

const effectOf = ({ setting, tier, floor, ceiling }: Entry) => JSON.stringify({ setting, tier, floor, ceiling })

export const draftOf = (from?: Entry): Draft => ({
  from,
  words: formatWords(from?.words ?? []),
  project: from?.project ?? '',
  model: from?.model ?? '',
  effect: effectOf(from ?? { tier: 'max' }),
})

/** Null while it has no condition. */
function entryOf(draft: Draft): Entry | null {
  const effect: Entry = JSON.parse(draft.effect)
  const [words, project, model] = [parseWords(draft.words), draft.project.trim(), draft.model.trim()]
  const conditions = {
    ...(words.length > 0 && { words }),
    ...(!effect.setting && { ...(project && { project }), ...(model && { model }) }),
  }
  return Object.keys(conditions).length > 0 ? { ...conditions, ...effect } : null
}

const effects = {
  tier: tiers.map((tier) => effectOf({ tier })),
  limit: [...tiers.map((floor) => effectOf({ floor })), ...tiers.map((ceiling) => effectOf({ ceiling }))],
  keyword: keywordSettings.map((setting) => effectOf({ setting })),
}

function EffectField({ draft, onChange }: { draft: Draft; onChange(effect: string): void }) {
  const [t, id] = [useT(), useId()]
  const option = (effect: string) => (
    <option key={effect} value={effect}>
      {describeEffect(t, JSON.parse(effect))}
    </option>
  )
  // A rule from the config may combine a tier, a floor and a ceiling.
  const own = draftOf(draft.from).effect
  return (
    <div className={css.field}>
      <label htmlFor={id}>{t('rules.then')}</label>
      <select id={id} value={draft.effect} onChange={(event) => onChange(event.target.value)}>
        {!Object.values(effects).flat().includes(own) && option(own)}
        {(['tier', 'limit', 'keyword'] as const).map((group) => (
          <optgroup key={group} label={t(`rules.group.${group}`)}>
            {effects[group].map(option)}
          </optgroup>
        ))}
      </select>
    </div>
  )
}

interface Props {
  draft: Draft
  onChange(draft: Draft): void
  onSave(entry: Entry): void
  onCancel(): void
}

export function RuleEditor({ draft, onChange, onSave, onCancel }: Props) {
  const t = useT()
  const [wasSubmitted, setSubmitted] = useState(false)
  const totals = useRoute<Overview>('overview', { days: 30 }).value?.totals ?? []
  const models = useRoute<ModelsReply>('models').value?.models ?? []
  const entry = entryOf(draft)
  const isKeywords = effects.keyword.includes(draft.effect)
  const trial = useTrial(isKeywords ? null : entry)

  const submit = () => (entry ? onSave(entry) : setSubmitted(true))
  const field = (name: 'words' | 'project' | 'model') => ({
    label: t(`rules.${name}`),
    name,
    value: draft[name],
    placeholder: t(name === 'words' ? 'rules.wordsExample' : 'rules.any'),
    onChange: (value: string) => onChange({ ...draft, [name]: value }),
    onSubmit: submit,
  })

  return (
    <div className={css.form} role="group" aria-label={t(draft.from ? 'rules.editing' : 'rules.adding')}>
      <TextField {...field('words')} hint={t(isKeywords ? 'rules.keywordsHint' : 'rules.wordsHint')} />
      <div className={css.fields}>
        <TextField
          {...field('project')}
          disabled={isKeywords}
          choices={totals.flatMap(({ project }) => project || [])}
        />
        <TextField {...field('model')} disabled={isKeywords} choices={models.map(({ model }) => model)} />
        <EffectField draft={draft} onChange={(effect) => onChange({ ...draft, effect })} />
      </div>
      <Trial trial={trial} />
      {wasSubmitted && !entry && (
        <Notice tone="error">{t(isKeywords ? 'rules.needsWord' : 'rules.needsCondition')}</Notice>
      )}
      <div className={css.actions}>
        <Button onClick={onCancel}>{t('rules.cancel')}</Button>
        <Button variant="primary" onClick={submit}>
          {t('rules.save')}
        </Button>
      </div>
    </div>
  )
}
