import { standIn } from '../text/pasted.ts'
import type { Span } from '../text/spans.ts'
import { isHan, placeholder, stem, type Token } from '../text/tokens.ts'
import type { Concept } from './index.ts'
import { type Branch, open, phraseTree } from './phrases.ts'

/** A phrase found in a message: the tokens from `from` up to, but not including, `to`. */
export interface Hit extends Span {
  concept: Concept | 'hardKeyword' | 'broadKeyword'
  from: number
  to: number
  clause: number
  /** It comes from one of the user's lists. */
  isKeyword?: boolean
}

/** An order may begin after these. */
const openers = new Set<Concept>(['filler', 'assent', 'proceed', 'negator', 'decline', 'chat', 'careful', 'brief'])

const amountWords =
  'two three four five six seven eight nine ten twelve twenty thirty forty fifty hundred thousand few several couple dozen'
const amounts = new Set([
  placeholder.number,
  ...'一二两三四五六七八九十百千万几半',
  ...amountWords.split(' ').map(stem),
])
/** Alone, these are an article or an ordinal. */
const singular = new Set('一二半')
const longestAmount = 4
const longestGap = 6

/** The longest phrases that begin at one token: one without a gap, and one with. */
class Search {
  tokens: Token[]
  clause = 0
  isOrder = false
  whole: { to: number; branch: Branch } | undefined
  gapped: { to: number; branch: Branch } | undefined

  constructor(tokens: Token[]) {
    this.tokens = tokens
  }

  start(from: number, isOrder: boolean): void {
    this.clause = this.tokens[from]!.clause
    this.isOrder = isOrder
    this.whole = this.gapped = undefined
    this.follow(phraseTree(), from, false)
  }

  follow(branch: Branch, at: number, hasGap: boolean): void {
    open(branch)
    const token = this.tokens[at]
    // Part of a hyphenated name is no phrase.
    if ((branch.concepts || (this.isOrder && branch.orders)) && !token?.hyphenated) {
      if (hasGap) this.gapped ??= { to: at, branch }
      else if (at > (this.whole?.to ?? 0)) this.whole = { to: at, branch }
    }
    if (token?.clause !== this.clause) return
    const child = branch.next?.get(token.text)
    if (child) this.follow(child, at + 1, hasGap)
    if (branch.amount) {
      for (let end = at; end < at + longestAmount && this.isAmount(end); end++)
        if (end > at || !singular.has(token.text)) this.follow(branch.amount, end + 1, hasGap)
    }
    if (branch.gap) {
      for (let end = at; end <= at + longestGap && this.tokens[end]?.clause === this.clause; end++)
        this.follow(branch.gap, end, true)
    }
  }

  isAmount(at: number): boolean {
    const token = this.tokens[at]
    return token?.clause === this.clause && amounts.has(token.text)
  }
}

/** An English verb also gives an order right after Chinese or after something pasted. */
const beginsClause = (token: Token, before: Token | undefined): boolean =>
  before?.clause !== token.clause || isHan(before.text) || before.text === standIn.block

/** Every phrase of the lexicon that does not lie within a longer one. The first `commandLength` tokens name a slash command. */
export function findPhrases(tokens: Token[], commandLength: number): Hit[] {
  const hits: Hit[] = []
  const search = new Search(tokens)
  let reach = 0
  let orderAt = 0
  for (let from = 0; from < tokens.length; from++) {
    const token = tokens[from]!
    if (token.hyphenated) continue
    const opens = from === orderAt || from === commandLength || beginsClause(token, tokens[from - 1])
    const isOrder = from < commandLength || (opens && !token.inflected)
    search.start(from, isOrder)
    const { whole, gapped } = search
    const add = (concept: Concept, to: number): void => {
      hits.push({ concept, from, to, clause: token.clause, start: token.start, end: tokens[to - 1]!.end })
      if (openers.has(concept)) orderAt = to
    }
    for (const found of [whole && whole.to > reach ? whole : undefined, gapped]) {
      if (!found) continue
      if (isOrder) found.branch.orders?.forEach((concept) => add(concept, found.to))
      found.branch.concepts?.forEach((concept) => add(concept, found.to))
    }
    if (!whole || whole.to <= reach) continue
    reach = whole.to
    if (whole.branch.concepts?.includes('neutral')) from = reach - 1
  }
  return hits
}
