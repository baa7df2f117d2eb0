import { useState } from 'react'
import { fold } from '../../server/contract/values.ts'
import { useActions } from '../app.ts'
import { Field } from './Field.tsx'
import css from './field.module.css'
import { useModels, useValue } from './hooks.ts'

export function Providers() {
  const { edit } = useActions()
  const offered = useModels().value?.models.map(({ provider }) => provider) ?? []
  const chosen = useValue('providers')
  // A provider that the host lacks keeps its box after it is unticked.
  const [chosenAtFirst] = useState(chosen)
  const known = new Map([...chosenAtFirst, ...chosen, ...offered].map((provider) => [fold(provider), provider]))
  const without = (provider: string) => chosen.filter((other) => fold(other) !== fold(provider))
  const tick = (provider: string, isTicked: boolean) =>
    edit('providers', { providers: isTicked ? [...chosen, provider] : without(provider) })
  return (
    <Field
      name="providers"
      wide
      renderControl={(field) => (
        <div {...field} className={css.boxes} role="group">
          {[...known.values()].toSorted().map((provider) => (
            <label key={provider}>
              <input
                type="checkbox"
                checked={without(provider).length < chosen.length}
                onChange={(event) => tick(provider, event.target.checked)}
              />
              {provider}
            </label>
          ))}
        </div>
      )}
    />
  )
}
