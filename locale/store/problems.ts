import type { Problem } from '../../server/contract/settings.ts'
import type { Translate } from '../index.ts'

/** The cause, without the key's name: beside a field that would say it twice. */
export function describeProblem(t: Translate, problem: Omit<Problem, 'message'>): string {
  const { key, code, position, field } = problem
  const cause = t.maybe(`problem.${code}`, problem) ?? code
  if (position === undefined) return cause
  const row = t(key === 'rules' ? 'problem.rule' : 'problem.row', { position })
  return t(field ? 'problem.inField' : 'problem.inRow', { row, field, cause })
}
