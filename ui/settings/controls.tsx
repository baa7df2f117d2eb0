import { type KeyboardEvent, useEffect } from 'react'
import { isTier, tiers } from '../../server/contract/tiers.ts'
import { useActions, useT } from '../app.ts'
import { Segmented } from '../shared/Segmented.tsx'
import { Switch } from '../shared/Switch.tsx'
import { Field, type FieldProps } from './Field.tsx'
import css from './field.module.css'
import { useIsRefused, useText, useValue } from './hooks.ts'
import { claimForIme } from './ime.ts'

export function Toggle({ name, on = true, off = false }: FieldProps & { on?: unknown; off?: unknown }) {
  const { edit } = useActions()
  const checked = useValue(name) === on
  const turn = (isOn: boolean) => edit(name, { [name]: isOn ? on : off })
  return <Field name={name} renderControl={(field) => <Switch {...field} checked={checked} onChange={turn} />} />
}

interface ChoiceProps extends FieldProps {
  among?: readonly string[]
  /** Takes the place of a plain save; null is a reset. */
  onChoose?(value: string | null): void
}

/** When `wide`, each option is a card with a line of its own. */
export function Choice({ name, wide, among = tiers, onChoose, children }: ChoiceProps) {
  const t = useT()
  const { edit } = useActions()
  // The server reads `auto` as "not set".
  const chosen = String(useValue(name) ?? 'auto')
  const choose = onChoose ?? ((value: string | null) => void edit(name, { [name]: value }))
  const options = among.map((value) => {
    const key = `settings.field.${name}.${value}`
    const label = (
      <>
        {isTier(value) ? t(`tier.${value}`) : t.maybe(key)} {wide && <small>{t.maybe(`${key}Hint`)}</small>}
      </>
    )
    return { value, label }
  })
  return (
    <Field
      name={name}
      wide={wide}
      onReset={() => choose(null)}
      renderControl={(field) => (
        <Segmented
          className={wide ? css.cards : css.choice}
          label={field['aria-label']}
          describedBy={field['aria-describedby']}
          value={chosen}
          options={options}
          onChange={choose}
        />
      )}
    >
      {children}
    </Field>
  )
}

/** Saves on Enter, on leaving the field and on leaving the page. In a `list`, Enter also starts a new line. */
export function Text({ name, list, wide = list, children }: FieldProps & { list?: boolean }) {
  const t = useT()
  const { setDraft, saveDraft } = useActions()
  const text = useText(name)
  const isRefused = useIsRefused([name])
  useEffect(() => {
    // A field that goes while it has the focus gets no blur event.
    const save = () => void saveDraft(name)
    window.addEventListener('pagehide', save)
    return () => {
      window.removeEventListener('pagehide', save)
      save()
    }
  }, [saveDraft, name])
  const Input = list ? 'textarea' : 'input'
  return (
    <Field
      name={name}
      wide={wide}
      renderControl={(field) => (
        <Input
          {...field}
          className={css.input}
          value={text}
          placeholder={t.maybe(`settings.field.${name}.example`)}
          spellCheck={false}
          autoComplete="off"
          aria-invalid={isRefused}
          onChange={(event) => setDraft(name, event.target.value)}
          onBlur={() => saveDraft(name)}
          onKeyDown={(event: KeyboardEvent) => !claimForIme(event) && event.key === 'Enter' && saveDraft(name)}
        />
      )}
    >
      {children}
    </Field>
  )
}
