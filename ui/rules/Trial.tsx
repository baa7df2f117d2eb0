import { useEffect, useId, useMemo, useState } from 'react'
import { quotation } from '../../locale/explain.ts'
import type { RuleTrial, Sample } from '../../server/contract/insights.ts'
import type { Rule } from '../../server/contract/rules.ts'
import { describeFailure, post } from '../api.ts'
import { useT } from '../app.ts'
import text from '../shared/text.module.css'
import type { Loaded } from '../store/hooks.ts'
import css from './rules.module.css'
import { useBriefQuery } from './useBriefQuery.ts'

const TYPING_PAUSE_MS = 250
const LISTED = 4

/** What the rule would have done to recent turns. The last answer stays while typing goes on. Null tries nothing. */
export function useTrial(rule: Rule | null, turn?: Sample): Loaded<RuleTrial> {
  const name = useId()
  const typed = rule && JSON.stringify({ rule, turn })
  const [question, setQuestion] = useState(typed)
  useEffect(() => {
    const timer = setTimeout(() => setQuestion(typed), question ? TYPING_PAUSE_MS : 0)
    return () => clearTimeout(timer)
  }, [typed, question])
  const query = useMemo(() => {
    const ask = () => post<RuleTrial>('rules/try', JSON.parse(question!))
    return question ? { name: `trial ${name}`, question, ask } : null
  }, [name, question])
  const answer = useBriefQuery(query)
  return typed ? answer : {}
}

export function Trial({ trial: { value, failure } }: { trial: Loaded<RuleTrial> }) {
  const t = useT()
  const { changed = [], tried = 0 } = value ?? {}
  const summary = t(changed.length > 0 ? 'rules.wouldChange' : 'rules.wouldChangeNone', {
    changed: changed.length,
    count: tried,
  })
  return (
    <div className={css.trial} aria-live="polite">
      <p className={text.hint}>{failure ? describeFailure(t, failure) : tried > 0 && summary}</p>
      {!failure && changed.length > 0 && (
        <ul>
          {changed.slice(0, LISTED).map(({ ts, task, from, to }) => (
            <li key={ts}>
              <span title={quotation(task)}>{quotation(task)}</span>
              <b>
                {t(`tier.${from}`)} → {t(`tier.${to}`)}
              </b>
            </li>
          ))}
          {changed.length > LISTED && <li>{t('rules.andMore', { count: changed.length - LISTED })}</li>}
        </ul>
      )}
    </div>
  )
}
