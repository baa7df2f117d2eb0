import type { Verdict } from '../../server/contract/verdict.ts'
import { authorOf, type Conversation } from './corpus.ts'
import { verdictsOf } from './measures.ts'
import { examplesOf, fit, writtenExamples } from './train.ts'

const FOLDS = 8

const turnCount = (conversations: Conversation[]): number => conversations.flatMap(({ turns }) => turns).length

/** Authors are dealt out in order of size, so that the folds are alike and the same each time. */
function foldsOf(conversations: Conversation[]): Conversation[][] {
  const byAuthor = [...Map.groupBy(conversations, authorOf).values()].toSorted((a, b) => turnCount(b) - turnCount(a))
  if (byAuthor.length < 2) throw new Error('cross-validation needs at least two authors, named in each row\'s "repo"')
  return [...Map.groupBy(byAuthor, (_, place) => place % FOLDS).values()].map((authors) => authors.flat())
}

/** The whole judge's verdicts on each conversation, from a model fitted without anything by its author. */
export function crossValidated(conversations: Conversation[]): Map<Conversation, Verdict[]> {
  const folds = foldsOf(conversations)
  const examples = folds.map((fold) => examplesOf(fold, 'real'))
  const written = writtenExamples()
  return new Map(
    folds.flatMap((fold, left) => {
      const model = fit([...examples.toSpliced(left, 1).flat(), ...written])
      return fold.map((conversation) => [conversation, verdictsOf(conversation, model)] as const)
    }),
  )
}
