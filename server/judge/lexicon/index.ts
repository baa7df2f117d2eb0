import { acts } from './acts.ts'
import { difficulty } from './difficulty.ts'
import type { Entry } from './entry.ts'
import { glue } from './glue.ts'
import { replies } from './replies.ts'
import { symptoms } from './symptoms.ts'
import { talk } from './talk.ts'
import { wishes } from './wishes.ts'

const entries = { ...glue, ...talk, ...wishes, ...replies, ...acts, ...symptoms, ...difficulty }

export type Concept = keyof typeof entries

export const lexicon: Record<Concept, Entry> = entries
