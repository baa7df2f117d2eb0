import { memo, useState } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Effort } from '../shared/Effort.tsx'
import { Icon } from '../shared/Icon.tsx'
import { tiers } from '../shared/tiers.ts'
import { claimForIme } from './ime.ts'
import { useValue } from './store.ts'
import { Unreadable } from './Unreadable.tsx'
import type { Catalog } from './useModels.ts'
import { fold } from './values.ts'

// Rows come in pages, so that hundreds of models neither slow the search nor bury the settings below.
const firstPage = 8
const nextPage = 50

function matching(models: ModelView[], query: string): ModelView[] {
  const words = fold(query).split(/[\s/]+/)
  return models.filter(({ name, provider, model, efforts }) => {
    const text = fold([name, provider, model, ...efforts].join(' '))
    return words.every((word) => text.includes(word))
  })
}

const ModelRow = memo(function ModelRow({ view, isCurrent }: { view: ModelView; isCurrent: boolean }) {
  const t = useT()
  const providers = useValue<string[]>('providers')
  const isLeftAlone = providers.length > 0 && !providers.some((provider) => fold(provider) === fold(view.provider))
  const mapped = isLeftAlone ? null : view.tiers
  return (
    <tr>
      <th scope="row" title={`${view.provider}/${view.model}`}>
        {view.name} {isCurrent && <span className="ae-tag">{t('settings.models.current')}</span>}{' '}
        <small>{view.provider}</small> <small>{view.efforts.join(', ')}</small>
      </th>
      {mapped ? (
        tiers.map((tier) => {
          const { effort, mapping } = mapped[tier]
          return (
            <td key={tier}>
              {effort} {mapping !== 'exact' && <small data-mapping={mapping}>{t(`settings.models.${mapping}`)}</small>}
            </td>
          )
        })
      ) : (
        <td colSpan={3}>
          <small>{t(isLeftAlone ? 'settings.models.leftAlone' : 'settings.models.unsupported')}</small>
        </td>
      )}
    </tr>
  )
})

function ModelTable({ models, current }: { models: ModelView[]; current: Catalog['current'] }) {
  const t = useT()
  const [query, setQuery] = useState('')
  const [limit, setLimit] = useState(firstPage)
  const isCurrent = ({ provider, model }: ModelView) => provider === current?.provider && model === current.model
  const found = matching(models, query).toSorted((a, b) => Number(isCurrent(b)) - Number(isCurrent(a)))
  const hidden = found.length - limit
  return (
    <>
      <label className="ae-input">
        <Icon name="search" />
        <input
          type="search"
          value={query}
          aria-label={t('settings.models.search')}
          placeholder={t('settings.models.search')}
          onKeyDown={claimForIme}
          onChange={(event) => {
            setQuery(event.target.value)
            setLimit(firstPage)
          }}
        />
        <span className="ae-hint" role="status">
          {t('settings.models.count', { count: found.length })}
        </span>
      </label>
      {found.length > 0 ? (
        <table aria-label={t('settings.models.title')}>
          <thead>
            <tr>
              <th>{t('settings.models.model')}</th>
              {tiers.map((tier) => (
                <th key={tier}>
                  <Effort level={tier} effort={tier} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, limit).map((view) => (
              <ModelRow key={`${view.provider}/${view.model}`} view={view} isCurrent={isCurrent(view)} />
            ))}
          </tbody>
        </table>
      ) : (
        <p className="ae-empty">{t(models.length > 0 ? 'settings.models.noMatch' : 'settings.models.none')}</p>
      )}
      {found.length > firstPage && (
        <Button variant="link" onClick={() => setLimit(hidden > 0 ? limit + nextPage : firstPage)}>
          {t(hidden > 0 ? 'settings.models.more' : 'settings.models.fewer', { hidden })}
        </Button>
      )}
    </>
  )
}

export function Models({ models, current, failure }: Catalog) {
  const t = useT()
  return (
    <div className="ae-models">
      <h3>{t('settings.models.title')}</h3>
      <p className="ae-hint">{t('settings.models.hint')}</p>
      {models && <ModelTable models={models} current={current} />}
      {!models && (failure ? <Unreadable failure={failure} /> : <p className="ae-empty">{t('common.loading')}</p>)}
    </div>
  )
}
