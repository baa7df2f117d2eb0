import { useState } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { Field } from './Field.tsx'
import { useActions, useValue } from './store.ts'

export function Providers({ models = [] }: { models?: ModelView[] }) {
  const { save } = useActions()
  const chosen = useValue<string[]>('providers')
  // A provider that the host no longer has keeps its box after it is unticked.
  const [chosenAtFirst] = useState(chosen)
  const known = new Set([...models.map(({ provider }) => provider), ...chosenAtFirst, ...chosen])
  const flip = (provider: string) =>
    save('providers', chosen.includes(provider) ? chosen.filter((other) => other !== provider) : [...chosen, provider])
  return (
    <Field
      name="providers"
      wide
      renderControl={(field) => (
        <div {...field} className="ae-providers" role="group">
          {[...known].map((provider) => (
            <label key={provider}>
              <input type="checkbox" checked={chosen.includes(provider)} onChange={() => flip(provider)} />
              {provider}
            </label>
          ))}
        </div>
      )}
    />
  )
}
