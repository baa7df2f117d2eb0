import { standIn } from './text/pasted.ts'
import { isHan, type Span, stem, type Token } from './text/tokens.ts'
import acts from './words/acts.json' with { type: 'json' }
import common from './words/common.json' with { type: 'json' }
import difficulty from './words/difficulty.json' with { type: 'json' }
import glue from './words/glue.json' with { type: 'json' }
import groups from './words/groups.json' with { type: 'json' }
import talk from './words/talk.json' with { type: 'json' }
import wishes from './words/wishes.json' with { type: 'json' }

/** The phrases of one concept. `docs/judge.md` describes the notation. */
type WordList = { en?: string[]; zh?: string[]; opening?: string[]; reason?: string; overlaps?: boolean }

const lists = { ...glue, ...talk, ...wishes, ...acts, ...difficulty }
export const wordLists: Record<Concept, WordList> = lists

export type Concept = keyof typeof lists
/** A concept, or a group of them. */
export type Kind = Concept | keyof typeof groups
/** A phrase found in a message: the tokens from `from` up to, but not including, `to`. */
export type Hit = Span & { concept: Concept; from: number; to: number; clause: number }

const members = new Map(Object.entries(groups).map(([group, concepts]) => [group, new Set(concepts)]))
export const isOf = ({ concept }: { concept: Concept }, ...kinds: Kind[]): boolean =>
  kinds.some((kind) => kind === concept || members.get(kind)?.has(concept))

type Meaning = { concept: Concept; isOpening: boolean }
type Match = Meaning & { to: number; overlaps: boolean }
/** A place in the tree of all phrases. It grows only where a message leads: in full it would fill many megabytes. */
type Branch = { waiting: [rest: string, meaning: Meaning][]; next: Map<string, Branch>; meanings: Set<Meaning> }

const newBranch = (): Branch => ({ waiting: [], next: new Map(), meanings: new Set() })

function place(branch: Branch, phrase: string, meaning: Meaning): void {
  const step = /^ *(?:\((.*?)\)|([a-z\d\u00c0-\u1fff\uac00-\ud7af]+|[^ ]))/u.exec(phrase)
  if (!step) return void branch.meanings.add(meaning)
  const rest = phrase.slice(step[0].length)
  if (step[1]) return step[1].split('|').forEach((choice) => place(branch, `${choice} ${rest}`, meaning))
  const word = stem(step[2]!)
  if (!branch.next.has(word)) branch.next.set(word, newBranch())
  branch.next.get(word)!.waiting.push([rest, meaning])
}

const sources = (Object.keys(lists) as Concept[]).flatMap((concept) => {
  const { en = [], zh = [], opening = [] } = wordLists[concept]
  return [en, zh, opening].map((list) => ({ phrases: `, ${list.join(', ')},`, concept, isOpening: list === opening }))
})
const root = newBranch()
const planted = new Set<string>()

/** Parsing every phrase would take most of the first judgment, so each waits for a word that it could begin with. */
function plant(word: string): void {
  const initial = word.slice(0, 2)
  if (planted.has(initial)) return
  planted.add(initial)
  for (const source of sources) {
    const { phrases } = source
    for (let at = phrases.indexOf(initial); at >= 0; at = phrases.indexOf(initial, at + 1)) {
      const start = phrases.lastIndexOf(',', at) + 2
      const couldBegin = at === start || (phrases[start] === '(' && '(|) '.includes(phrases[at - 1]!))
      if (couldBegin) place(root, phrases.slice(start, phrases.indexOf(',', at)), source)
    }
  }
}

const amounts = new Set(['#', ...common.amounts.join(' ').split(' ').map(stem)])
const LONGEST_AMOUNT = 4
const LONGEST_GAP = 6

function matchesFrom(tokens: Token[], from: number): Match[] {
  const { text, clause } = tokens[from]!
  const matches: Match[] = []
  const wordAt = (at: number): string => (tokens[at]?.clause === clause ? tokens[at].text : '')
  function follow(branch: Branch | undefined, to: number, hasGap: boolean): void {
    if (!branch) return
    if (branch.waiting.length > 0) for (const [rest, meaning] of branch.waiting.splice(0)) place(branch, rest, meaning)
    for (const { concept, isOpening } of branch.meanings)
      matches.push({ concept, isOpening, to, overlaps: hasGap || !!wordLists[concept].overlaps })
    if (!wordAt(to)) return
    follow(branch.next.get(wordAt(to)), to + 1, hasGap)
    for (let at = to; at < to + LONGEST_AMOUNT && amounts.has(wordAt(at)); at++)
      if (at > to || !'一二半'.includes(wordAt(at))) follow(branch.next.get('%'), at + 1, hasGap)
    if (branch.next.has('…'))
      for (let at = to; at <= to + LONGEST_GAP && wordAt(at); at++) follow(branch.next.get('…'), at, true)
  }
  plant(text)
  if (amounts.has(text)) plant('%')
  follow(root, from, false)
  return matches
}

/** An English verb also gives an order right after Chinese or after something pasted. */
const beginsClause = (token: Token, before?: Token): boolean =>
  before?.clause !== token.clause || before.text === standIn.block || (isHan(before.text) && !isHan(token.text))

/** Every phrase that does not lie within a longer one. */
export function findPhrases(own: string, tokens: Token[]): Hit[] {
  const hits: Hit[] = []
  let [reach, orderAt] = [0, 0]
  for (const [from, token] of tokens.entries()) {
    if (token.isTied) continue
    const { start, end, clause, text } = token
    const isInflected = text.length < end - start && 'sg'.includes(own[end - 1]!)
    const isOrder = (from === orderAt || beginsClause(token, tokens[from - 1])) && !isInflected
    const fits = ({ isOpening, to }: Match) => (isOrder || !isOpening) && !tokens[to]?.isTied
    const matches = matchesFrom(tokens, from).filter(fits)
    const longest = matches.reduce((most, { to, overlaps }) => (overlaps ? most : Math.max(most, to)), reach)
    for (const { concept, to, overlaps } of matches) {
      if (!overlaps && (to < longest || to === reach)) continue
      hits.push({ concept, from, to, clause, start, end: tokens[to - 1]!.end })
      if (isOf({ concept }, 'opener')) orderAt = to
    }
    reach = longest
  }
  return hits
}
