import { acts } from './acts.ts'
import { difficulty } from './difficulty.ts'
import type { Entry } from './entry.ts'
import { talk } from './talk.ts'

export type Concept = keyof typeof talk | keyof typeof acts | keyof typeof difficulty

export const lexicon: Record<Concept, Entry> = { ...talk, ...acts, ...difficulty }
