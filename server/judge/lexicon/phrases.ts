import { once } from '../once.ts'
import { isHan, stem } from '../text/tokens.ts'
import { type Concept, lexicon } from './index.ts'

/** What is left of a phrase: the tokens of the variant at hand, then the slots after it. */
interface Rest {
  tokens: string[]
  slots: string[]
  concept: Concept
  list: 'concepts' | 'orders'
}

/**
 * A place in the tree of all phrases, reached by following tokens from its root. The tree grows only where a message
 * leads: multiplied out, the phrases would fill many megabytes.
 */
export interface Branch {
  /** The phrases that lead here, until the branch is opened. */
  waiting: Rest[] | undefined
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
  waiting: [],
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

function place(branch: Branch, { tokens, slots, concept, list }: Rest): void {
  if (tokens.length > 0) grow(branch, tokens[0]!).waiting!.push({ tokens: tokens.slice(1), slots, concept, list })
  else if (slots.length > 0) {
    const later = slots.slice(1)
    for (const variant of slots[0]!.split('|'))
      place(branch, { tokens: tokensOf(variant), slots: later, concept, list })
  } else if (!branch[list]?.includes(concept)) (branch[list] ??= []).push(concept)
}

/** Fills in what ends at a branch, and what leads on from it. */
export function open(branch: Branch): void {
  if (!branch.waiting) return
  for (const rest of branch.waiting) place(branch, rest)
  branch.waiting = undefined
}

export const phraseTree = once((): Branch => {
  const root = bud()
  for (const concept of Object.keys(lexicon) as Concept[]) {
    const add = (phrases: string[], list: Rest['list']): void => {
      for (const phrase of phrases) place(root, { tokens: [], slots: phrase.split(/[()]/), concept, list })
    }
    const { en, verbs, zh } = lexicon[concept]
    add(en?.split(',') ?? [], 'concepts')
    add(zh?.split(/\s+/) ?? [], 'concepts')
    add(verbs?.split(',') ?? [], 'orders')
  }
  return root
})
