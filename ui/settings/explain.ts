import type { Problem } from '../../server/http/wire.ts'
import type { Failure } from '../api.ts'
import type { Translate } from '../store/words.ts'

export function explainProblem(t: Translate, { key, code, expected }: Problem): string {
  const [first, second] = expected.match(/\d+/g) ?? []
  const context = key.startsWith('judge.score') ? 'score' : undefined
  return t(`settings.problem.${code}`, { context, expected, first, second })
}

export function explainFailure(t: Translate, { kind, status, error, problems }: Failure): string {
  if (kind !== 'rejected') return t(`link.${kind}Help`)
  if (problems?.[0]) return explainProblem(t, problems[0])
  return status === 413 ? t('settings.tooLarge') : error
}

/** Sending the same again cannot help. */
export const isBadValue = ({ status }: Failure): boolean => status === 400 || status === 413
