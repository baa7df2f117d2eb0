import { describeDetail } from '../../locale/explain.ts'
import { sentences } from '../../locale/format.ts'
import { describeProblem } from '../../locale/store/problems.ts'
import type { Problem, Settings } from '../../server/contract/settings.ts'
import { useActions, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import text from '../shared/text.module.css'
import { usePanelState, useReply } from './hooks.ts'
import css from './panel.module.css'
import { Refusal } from './Refusal.tsx'
import { valueAt } from './values.ts'

/** One bad item of a list goes alone; any other bad value resets its key. */
function withoutProblem({ key, code, position, received }: Problem, settings: Settings): unknown {
  const inForce = valueAt(settings, key)
  if (position !== undefined) return inForce
  if (code !== 'provider' && code !== 'effort') return null
  return (inForce as string[]).filter((name) => JSON.stringify(name) !== received)
}

function Entry({ problem }: { problem: Problem }) {
  const t = useT()
  const { edit } = useActions()
  const { key, origin, code, received } = problem
  const control = `${key} (settings.json)`
  const { settings } = useReply()
  const isRemovable = origin === 'saved' && code !== 'misplaced'
  const where = t(origin === 'config' ? 'settings.problem.inConfig' : 'settings.problem.inSaved')
  return (
    <li>
      <code>{received ? `${key}: ${received}` : key}</code>{' '}
      {isRemovable ? describeProblem(t, problem) : sentences(describeProblem(t, problem), where)}
      {isRemovable && (
        <Button variant="link" onClick={() => edit(control, { [key]: withoutProblem(problem, settings) })}>
          {t('settings.problem.remove')} <span className={text.unseen}>{key}</span>
        </Button>
      )}
      <Refusal control={control} />
    </li>
  )
}

/** What is wrong in the config or the saved file. */
export function Problems() {
  const t = useT()
  const { problems } = useReply()
  // Such as a settings.json that cannot be read, which leaves no key to name.
  const faults = usePanelState()?.faults.filter(({ part }) => part === 'store') ?? []
  if (problems.length + faults.length === 0) return null
  return (
    <Notice tone="warning">
      <b>{t('settings.problem.title')}</b>
      <ul className={css.problems}>
        {problems.map((problem) => (
          <Entry key={problem.origin + problem.message} problem={problem} />
        ))}
        {faults.map((fault) => (
          <li key={fault.detail}>
            {t('change.fault', { part: t('faultPart.store'), detail: describeDetail(t, fault) })}
          </li>
        ))}
      </ul>
    </Notice>
  )
}
