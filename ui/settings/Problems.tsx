import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { explainProblem } from './explain.ts'
import { Refusal } from './Field.tsx'
import { hasControl } from './groups.tsx'
import { useActions, useSettings } from './store.ts'

/** Values in the config or the saved file that are being ignored. */
export function Problems() {
  const t = useT()
  const { save } = useActions()
  const problems = useSettings(({ view }) => view!.problems)
  if (problems.length === 0) return null
  return (
    <Notice tone="warning">
      <b>{t('settings.problem.title')}</b>
      <ul className="ae-problems">
        {problems.map((problem) => {
          const { key, origin, received } = problem
          const cause = explainProblem(t, problem)
          return (
            <li key={origin + key}>
              <code>{`${key}: ${received}`}</code>{' '}
              {origin === 'saved' ? cause : t('settings.problem.inConfig', { cause })}
              {origin === 'saved' && (
                <Button variant="link" onClick={() => save(key, null)}>
                  {t('settings.problem.remove')} <span className="ae-sr">{key}</span>
                </Button>
              )}
              {!hasControl(key) && <Refusal name={key} />}
            </li>
          )
        })}
      </ul>
    </Notice>
  )
}
