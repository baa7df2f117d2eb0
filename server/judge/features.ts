import { heavyActs, kinds, lightActs } from './grammar.ts'
import { has, hitsOf } from './reading.ts'
import type { Request } from './request.ts'
import type { Span } from './text/spans.ts'
import { endsOf, isHan, isLatin, stem, type Token } from './text/tokens.ts'

/** Something about a message to which the fitted model gives a weight. */
export interface Feature {
  /** What its weight is multiplied by. */
  scale: number
  /** Its first place, if the words there would mean something to a user. */
  span: Span | undefined
}

/** Of a long message, this many tokens at its ends say enough. */
const mostTokens = 240
const conceptScale = 0.8
const shapeScale = 0.7

// prettier-ignore
const hardSigns = [
  'design', 'migrate', 'replace', 'audit', 'theory', 'algorithm', 'system', 'scratch', 'wide', 'scale', 'stakes',
  'concurrency', 'performance', 'security', 'elusive', 'contrast', 'stumped', 'decay',
] as const
const pleasantries = kinds('chat', 'assent', 'filler')
/** These say nothing about the work. A wish has a rule of its own. */
const beside = kinds(...pleasantries, 'brief', 'foreign', 'neutral', 'hardKeyword', 'broadKeyword')
const nameable = kinds(...lightActs, ...heavyActs, 'detail', 'feature', 'fault', 'surprise', ...hardSigns)

/** How many tokens of "thanks! now please …" come before the request. */
function openerLength({ hits, tokens }: Request): number {
  let length = 0
  for (const hit of hits) {
    if (hit.from > length) break
    const isAlone = hit.concept !== 'assent' || tokens[hit.to]?.clause !== hit.clause || !isHan(tokens[hit.from]!.text)
    if (hit.from === length && pleasantries.has(hit.concept) && isAlone) length = hit.to
  }
  return length
}

/** In "no need for a full review, just merge it", the first clause names what is not wanted. */
function negatedClauses(request: Request): Set<number> {
  const isEasy = request.isLight || (!request.isHeavy && has(request, 'detail'))
  const negated = new Set(isEasy ? hitsOf(request, 'negator', 'easy').map(({ clause }) => clause) : [])
  for (const { clause } of hitsOf(request, ...lightActs)) negated.delete(clause)
  return negated
}

const functionWords = new Set(
  'this that when with from then them they have there what your into also just'.split(' ').map(stem),
)
const isTelling = (word: string): boolean => isLatin(word) && word.length > 3 && !functionWords.has(word)

/** Words, pairs of neighbours, the first word, and how each clause opens and ends. */
function wordsOf(tokens: Token[]): Map<string, Span | undefined> {
  const words = new Map<string, Span | undefined>()
  const add = (name: string, span?: Span): unknown => words.has(name) || words.set(name, span)
  tokens.forEach((token, index) => {
    const { text, start, clause } = token
    const next = tokens[index + 1]
    add(text, isTelling(text) ? token : undefined)
    if (index === 0) add(`^${text}`)
    if (tokens[index - 1]?.clause !== clause) {
      add(`<${text}`)
      if (next?.clause === clause) add(`<${text}_${next.text}`)
    }
    if (next?.clause !== clause) add(`${text}.`)
    else if (isHan(text)) add(text + next.text, isHan(next.text) ? { start, end: next.end } : undefined)
    else add(`${text}_${next.text}`, isLatin(text) && isTelling(next.text) ? { start, end: next.end } : undefined)
  })
  return words
}

const reached = (name: string, value: number, steps: number[]): string[] =>
  steps.filter((step) => value >= step).map((step) => name + step)

/** What kind of message it is, how much it holds, and which acts open and close it. */
function shapesOf(request: Request, tokens: Token[]): string[] {
  const { hits, size, isHeavy, isLight, isQuestion } = request
  if (hits.length === 0) return []
  const isAct = ({ concept }: (typeof hits)[number]) =>
    lightActs.has(concept) || heavyActs.has(concept) || concept === 'fault'
  const [first, last] = [hits.find(isAct)?.concept, hits.findLast(isAct)?.concept]
  const kind = (isHeavy ? 'heavy' : isLight ? 'light' : 'plain') + (isQuestion ? '?' : '')
  const script = 2 * tokens.filter(({ text }) => isHan(text)).length > tokens.length ? 'han' : 'latin'
  return [
    kind,
    kind + Math.round(1.5 * Math.log2(size + 1)),
    `${first}<`,
    `>${last}`,
    `${kind}>${last}`,
    `signs${Math.min(4, hardSigns.filter((concept) => has(request, concept)).length)}`,
    ...reached(`${script}-size`, size, [3, 6, 10, 15, 22, 32, 50, 90]),
    ...reached(`${script}-clauses`, new Set(tokens.map(({ clause }) => clause)).size, [2, 3, 4, 6, 9]),
    ...reached('demands', hitsOf(request, 'requirement').length, [2, 3]),
  ]
}

/** The features of a message by name: its words, its kinds of phrase (`:fault`) and its shape (`=heavy?`). */
export function featuresOf(request: Request): Map<string, Feature> {
  const ruledOut = negatedClauses(request)
  const said = request.tokens.slice(openerLength(request)).filter(({ clause }) => !ruledOut.has(clause))
  const tokens = endsOf(said, mostTokens)
  const words = wordsOf(tokens)
  // Keeps a long message from outweighing a short one by its count of words alone.
  const wordScale = 4 / Math.sqrt(words.size + 16)

  const features = new Map<string, Feature>()
  for (const [name, span] of words) features.set(name, { scale: wordScale, span })
  for (const [concept, hits] of request.byConcept) {
    const span = nameable.has(concept) ? hits[0] : undefined
    if (!beside.has(concept)) features.set(`:${concept}`, { scale: conceptScale, span })
  }
  for (const shape of shapesOf(request, tokens)) features.set(`=${shape}`, { scale: shapeScale, span: undefined })
  return features
}
