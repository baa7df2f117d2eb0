import { standIn } from '../text/pasted.ts'
import type { Span } from '../text/spans.ts'
import { isHan, type Token } from '../text/tokens.ts'
import type { Concept } from './index.ts'
import { type Branch, phraseTree } from './phrases.ts'

/** A phrase found in a message: the tokens from `from` up to, but not including, `to`. */
export interface Hit extends Span {
  concept: Concept | 'hardKeyword' | 'broadKeyword'
  from: number
  to: number
  clause: number
}

const openers = new Set<Concept>(['filler', 'assent', 'proceed', 'negator', 'decline', 'chat', 'careful', 'brief'])

/** The longest phrase that begins at a token. Part of a hyphenated name is no phrase. */
function longestAt(tokens: Token[], from: number, isOrder: boolean): { to: number; concepts: Concept[] } | undefined {
  let longest
  let branch: Branch | undefined = phraseTree()
  for (let at = from; tokens[at]?.clause === tokens[from]!.clause; at++) {
    branch = branch.next?.get(tokens[at]!.text)
    if (!branch) break
    const concepts = isOrder && branch.orders ? [...branch.orders, ...(branch.concepts ?? [])] : branch.concepts
    if (concepts && !tokens[at + 1]?.hyphenated) longest = { to: at + 1, concepts }
  }
  return longest
}

/** An English verb also gives an order right after Chinese or after something pasted. */
const beginsClause = (token: Token, before: Token | undefined): boolean =>
  before?.clause !== token.clause || isHan(before.text) || before.text === standIn.block

/** Every phrase of the lexicon that does not lie within a longer one. The first `commandLength` tokens name a slash command. */
export function findPhrases(tokens: Token[], commandLength: number): Hit[] {
  const hits: Hit[] = []
  let reach = 0
  let orderAt = 0
  for (let from = 0; from < tokens.length; from++) {
    const { start, clause, hyphenated, inflected } = tokens[from]!
    if (hyphenated) continue
    const isOrder =
      from < commandLength ||
      (!inflected && (from === orderAt || from === commandLength || beginsClause(tokens[from]!, tokens[from - 1])))
    const found = longestAt(tokens, from, isOrder)
    if (!found || found.to <= reach) continue
    const { to, concepts } = found
    reach = to
    for (const concept of concepts) {
      hits.push({ concept, from, to, clause, start, end: tokens[to - 1]!.end })
      if (openers.has(concept)) orderAt = to
    }
    if (concepts.includes('neutral')) from = to - 1
  }
  return hits
}
