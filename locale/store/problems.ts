import type { Problem } from '../../server/contract/settings.ts'
import type { Translate } from '../index.ts'

export const describeProblem = (_t: Translate, problem: Problem): string => problem.message
