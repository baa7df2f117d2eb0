import { type KeyboardEvent, useEffect } from 'react'
import { useT } from '../app.ts'
import { Segmented } from '../shared/Segmented.tsx'
import { Switch } from '../shared/Switch.tsx'
import { tiers } from '../shared/tiers.ts'
import { Field, type FieldProps } from './Field.tsx'
import { claimForIme } from './ime.ts'
import { useActions, useSettings, useText, useValue } from './store.ts'

export function Toggle({ name, on = true, off = false }: FieldProps & { on?: unknown; off?: unknown }) {
  const { save } = useActions()
  const checked = useValue(name) === on
  return (
    <Field
      name={name}
      renderControl={(field) => (
        <Switch {...field} checked={checked} onChange={(next) => save(name, next ? on : off)} />
      )}
    />
  )
}

/** When `wide`, each option is a card with a line of its own. */
export function Choice({ name, wide, among = tiers }: FieldProps & { among?: readonly string[] }) {
  const t = useT()
  const { save } = useActions()
  // The server reads `auto` as "not set".
  const chosen = useValue<string | null>(name) ?? 'auto'
  const options = among.map((value) => {
    const word = tiers.some((tier) => tier === value) ? `tier.${value}` : `settings.field.${name}.${value}`
    const label = (
      <>
        {t(word)} {wide && <small>{t(`${word}Hint`)}</small>}
      </>
    )
    return { value, label }
  })
  return (
    <Field
      name={name}
      wide={wide}
      renderControl={(field) => (
        <Segmented
          label={field['aria-label']}
          describedBy={field['aria-describedby']}
          value={chosen}
          options={options}
          onChange={(value) => save(name, value)}
        />
      )}
    />
  )
}

/** Saves on Enter, on leaving the field and on closing the panel. In a `list`, Enter also starts a new line. */
export function Text({ name, list, wide = list, children }: FieldProps & { list?: boolean }) {
  const t = useT()
  const { type, commit } = useActions()
  const text = useText(name)
  const isRefused = useSettings((store) => store.refusals[name] !== undefined)
  // A field that is removed while it has the focus gets no blur event.
  useEffect(() => () => void commit(name), [commit, name])
  const Input = list ? 'textarea' : 'input'
  return (
    <Field
      name={name}
      wide={wide}
      renderControl={(field) => (
        <Input
          {...field}
          className="ae-input"
          value={text}
          placeholder={t(`settings.field.${name}.example`, { defaultValue: '' })}
          spellCheck={false}
          autoComplete="off"
          aria-invalid={isRefused}
          onChange={(event) => type(name, event.target.value)}
          onBlur={() => commit(name)}
          onKeyDown={(event: KeyboardEvent) => !claimForIme(event) && event.key === 'Enter' && commit(name)}
        />
      )}
    >
      {children}
    </Field>
  )
}
