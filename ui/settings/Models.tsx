import { useState } from 'react'
import { routeKey, sameRoute } from '../../server/contract/efforts.ts'
import type { ModelsReply, ModelView } from '../../server/contract/routes.ts'
import { tiers } from '../../server/contract/tiers.ts'
import { fold } from '../../server/contract/values.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Effort } from '../shared/Effort.tsx'
import { Icon } from '../shared/Icon.tsx'
import { FailureNotice } from '../shared/Notice.tsx'
import text from '../shared/text.module.css'
import field from './field.module.css'
import { useModels } from './hooks.ts'
import { claimForIme } from './ime.ts'
import { ModelRow } from './ModelRow.tsx'
import css from './models.module.css'
import panel from './panel.module.css'

type Listing = Pick<ModelsReply, 'models' | 'current'>

/** Rows come in pages, so that hundreds of models do not slow the search. */
const PAGE = 20

function matching(models: ModelView[], query: string): ModelView[] {
  const words = fold(query).split(/[\s/]+/)
  return models.filter(({ name, provider, model, efforts }) => {
    const known = fold([name, provider, model, ...efforts].join(' '))
    return words.every((word) => known.includes(word))
  })
}

function Table({ models, current }: Listing) {
  const t = useT()
  return (
    <table className={css.table} aria-label={t('settings.models.title')}>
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
        {models.map((view) => (
          <ModelRow key={routeKey(view)} view={view} isCurrent={sameRoute(current, view)} />
        ))}
      </tbody>
    </table>
  )
}

function AllModels({ models, current }: Listing) {
  const t = useT()
  const [query, setQuery] = useState('')
  const [limit, setLimit] = useState(PAGE)
  const found = matching(models, query)
  return (
    <>
      <label className={field.input}>
        <Icon name="search" />
        <input
          type="search"
          value={query}
          aria-label={t('settings.models.search')}
          placeholder={t('settings.models.search')}
          onKeyDown={claimForIme}
          onChange={(event) => {
            setQuery(event.target.value)
            setLimit(PAGE)
          }}
        />
        <span className={text.hint} role="status">
          {t('settings.models.count', { count: found.length })}
        </span>
      </label>
      {found.length > 0 && <Table models={found.slice(0, limit)} current={current} />}
      {found.length === 0 && <p className={text.hint}>{t('settings.models.noMatch')}</p>}
      {found.length > limit && (
        <Button variant="link" onClick={() => setLimit(limit + PAGE)}>
          {t('settings.models.more', { count: found.length - limit })}
        </Button>
      )}
    </>
  )
}

/** What each tier becomes on the current model, with the others one click away. */
export function Models() {
  const t = useT()
  const { value, failure } = useModels()
  const [showsAll, setShowsAll] = useState(false)
  const { models: listed = [], current = null } = value ?? {}
  const models = listed.toSorted((a, b) => Number(sameRoute(current, b)) - Number(sameRoute(current, a)))
  return (
    <section className={panel.section} tabIndex={-1}>
      <div className={panel.heading}>
        <h3>{t('settings.models.title')}</h3>
        {models.length > 1 && (
          <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {t(showsAll ? 'settings.models.fewer' : 'settings.models.all', { count: models.length })}
          </Button>
        )}
      </div>
      {models.length > 0 &&
        (showsAll ? (
          <AllModels models={models} current={current} />
        ) : (
          <Table models={models.slice(0, 1)} current={current} />
        ))}
      {models.length === 0 && !failure && (
        <p className={text.hint}>{t(value ? 'settings.models.none' : 'common.loading')}</p>
      )}
      {failure && !value && <FailureNotice failure={failure} />}
    </section>
  )
}
