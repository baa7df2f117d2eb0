import { once } from '../once.ts'
import { isHan, stem } from '../text/tokens.ts'
import { type Concept, lexicon } from './index.ts'

/** A place in the tree of all phrases, reached by following tokens from its root. */
export interface Branch {
  next: Map<string, Branch> | undefined
  /** What follows any amount. */
  amount: Branch | undefined
  /** What follows a gap. */
  gap: Branch | undefined
  concepts: Concept[] | undefined
  /** Concepts that count only where an order begins. */
  orders: Concept[] | undefined
}

// Every branch has every field, which keeps the walk over them fast.
const bud = (): Branch => ({
  next: undefined,
  amount: undefined,
  gap: undefined,
  concepts: undefined,
  orders: undefined,
})

function grow(branch: Branch, token: string): Branch {
  if (token === '%') return (branch.amount ??= bud())
  if (token === '…') return (branch.gap ??= bud())
  branch.next ??= new Map()
  let child = branch.next.get(token)
  if (!child) branch.next.set(token, (child = bud()))
  return child
}

const tokensOf = (text: string): string[] =>
  (text.match(/[a-z\d\u00c0-\u1fff\uac00-\ud7af]+|[^\s']/gu) ?? []).map((word) => (isHan(word) ? word : stem(word)))

/** The branches at which the variants of a phrase end. */
function plant(root: Branch, phrase: string): Branch[] {
  let ends = [root]
  for (const slot of phrase.split(/[()]/)) {
    if (!slot.trim()) continue
    const reached: Branch[] = []
    for (const variant of slot.split('|')) {
      const tokens = tokensOf(variant)
      for (const end of ends) reached.push(tokens.reduce(grow, end))
    }
    ends = reached
  }
  return ends
}

export const phraseTree = once((): Branch => {
  const root = bud()
  for (const concept of Object.keys(lexicon) as Concept[]) {
    const add = (phrases: string[], list: 'concepts' | 'orders'): void => {
      for (const phrase of phrases) {
        for (const end of plant(root, phrase)) if (!end[list]?.includes(concept)) (end[list] ??= []).push(concept)
      }
    }
    const { en, verbs, zh } = lexicon[concept]
    add(en?.split(',') ?? [], 'concepts')
    add(zh?.split(/\s+/) ?? [], 'concepts')
    add(verbs?.split(',') ?? [], 'orders')
  }
  return root
})
