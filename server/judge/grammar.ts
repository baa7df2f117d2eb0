import type { Hit } from './lexicon/match.ts'
import { isHan, type Token } from './text/tokens.ts'

export type Kinds = ReadonlySet<Hit['concept']>
export const kinds = (...concepts: Hit['concept'][]): Kinds => new Set(concepts)

export const lightActs = kinds('routine', 'lookUp', 'fact', 'howTo', 'edit', 'transform', 'note')
export const heavyActs = kinds(
  'construct',
  'build',
  'tests',
  'document',
  'fix',
  'why',
  'explain',
  'review',
  'weigh',
  'design',
  'refactor',
  'migrate',
  'audit',
  'theory',
)

const wishes = kinds('utmost', 'careful')
const negatable = kinds(
  'security',
  'performance',
  'scratch',
  'decay',
  ...wishes,
  ...lightActs,
  ...heavyActs,
  'brief',
  'destroy',
  'proceed',
  'resume',
  'wide',
)
const chores = kinds('routine', 'lookUp')
const governing = kinds('routine', 'lookUp', 'transform', 'note', 'fact')
const governable = kinds(
  'construct',
  'build',
  'tests',
  'document',
  'fix',
  'review',
  'design',
  'refactor',
  'migrate',
  'audit',
  'theory',
)
const determiners = new Set(['the', 'a', 'an', 'my', 'our', 'this', 'that', 'me', 'all'])
/** 提交前, 下载完 and 打开就 describe when something happens, and order nothing. */
const describing = new Set('前后时完的之以就是要会却也还')

/** In tokens. A clause that opens with a negator and has a sequel is ruled out further: 没让你做性能优化，…. */
function reachOf({ concept, from, clause }: Hit, tokens: Token[]): number {
  if (concept === 'denial') return 0
  return tokens[from - 3]?.clause !== clause && tokens.at(-1)!.clause > clause ? 8 : 2
}

/** "Don't refactor" asks for nothing, and "no need to think hard" asks for less thought. */
function applyNegation(hits: Hit[], tokens: Token[]): Hit[] {
  let negator: Hit | undefined
  let reach = 0
  let easeEnd = 0
  return hits.flatMap((hit): Hit[] => {
    if (hit.concept === 'easy') easeEnd = hit.to
    if (wishes.has(hit.concept) && hit.from < easeEnd) return []
    const inScope = negator?.clause === hit.clause && hit.from >= negator.to && hit.from <= reach
    if (hit.concept === 'negator' || hit.concept === 'denial') {
      // "Don't answer without thinking it through" negates twice.
      negator = inScope ? undefined : hit
      reach = hit.to + reachOf(hit, tokens)
    }
    if (hit.concept === 'joiner' && inScope && hit.from > negator!.to) negator = undefined
    if (!negator || !inScope || !negatable.has(hit.concept)) return [hit]
    if (wishes.has(hit.concept)) {
      reach = hit.to
      return [{ ...hit, concept: 'easy', start: negator.start }]
    }
    if (negator.concept === 'denial') return [hit]
    reach = Math.max(reach, hit.to)
    return []
  })
}

/** In "commit the refactor" and "call it deadlock-demo", the hard word is only the object of an easy request. */
function dropObjects(hits: Hit[], tokens: Token[]): Hit[] {
  let governor: Hit | undefined
  let naming: Hit | undefined
  return hits.filter((hit) => {
    if (hit.concept === 'joiner') governor = naming = undefined
    if (naming?.clause === hit.clause && hit.from >= naming.to) return false
    if (hit.concept === 'naming') naming = hit
    if (governable.has(hit.concept) && tokens[hit.to]?.text === '的' && tokens[hit.to + 1]?.clause === hit.clause)
      return false
    if (chores.has(hit.concept) && describing.has(tokens[hit.to]?.text ?? '') && tokens[hit.to]!.clause === hit.clause)
      return false
    if (governor?.clause === hit.clause && hit.from >= governor.to) {
      const isObject =
        governable.has(hit.concept) && (governor.concept !== 'fact' || !isHan(tokens[hit.from]?.text ?? ''))
      return !isObject && !(hit.concept === 'fault' && determiners.has(tokens[governor.to]!.text))
    }
    if (governing.has(hit.concept)) governor = hit
    return true
  })
}

/** In 改成蓝色好了 and 用 A 就行了 the last words only soften the order, and report no success. */
const isParticle = ({ concept, from, to, clause }: Hit, tokens: Token[]): boolean =>
  concept === 'resolved' &&
  to - from === 2 &&
  '好行'.includes(tokens[from]!.text) &&
  tokens[from - 4]?.clause === clause

/** 跟首页差不多就行 says what the result should be like, and not how little thought it needs. */
const isLikeness = ({ concept, from, clause }: Hit, tokens: Token[]): boolean =>
  concept === 'easy' &&
  tokens[from]!.text === '差' &&
  tokens.slice(Math.max(0, from - 12), from).some((token) => token.clause === clause && '跟和与像'.includes(token.text))

/** 帮我看下 asks for a review, unless a plain question follows: 帮我看下现在几点. */
const isGlance = (hit: Hit, [first, second]: Hit[]): boolean =>
  hit.concept === 'review' && first?.concept === 'lookUp' && second?.concept === 'fact' && second.clause === hit.clause

/** The phrases that the user means. */
export const meant = (hits: Hit[], tokens: Token[]): Hit[] =>
  dropObjects(applyNegation(hits, tokens), tokens).filter(
    (hit, index, all) =>
      !isParticle(hit, tokens) && !isLikeness(hit, tokens) && !isGlance(hit, all.slice(index + 1, index + 3)),
  )

const takesText = kinds('transform', 'note')
const longestInstruction = 200

/** Where the instruction lies in "translate this: …", whose remaining text is material and asks for nothing. */
export function findInstruction(own: string, hits: Hit[]): { start: number; end: number } | undefined {
  const introduces = (start: number, end: number, needsPointer: boolean): boolean => {
    if (end - start > longestInstruction) return false
    const within = hits.filter((hit) => hit.start >= start && hit.end <= end)
    const has = (concept: Hit['concept']): boolean => within.some((hit) => hit.concept === concept)
    if (within.some(({ concept }) => heavyActs.has(concept) && concept !== 'document' && concept !== 'build'))
      return false
    if (has('verbatim') || (has('pointer') && has('edit') && has('passage'))) return true
    if (has('build')) return has('pointer') && has('passage')
    return (within.some((hit) => takesText.has(hit.concept)) || has('naming')) && (!needsPointer || has('pointer'))
  }
  const headEnd = own.search(/:(?!\d)|\n/)
  if (headEnd > 0 && introduces(0, headEnd, own[headEnd] === '\n')) return { start: 0, end: headEnd }
  const lastLine = own.lastIndexOf('\n')
  if (lastLine > longestInstruction / 2 && introduces(lastLine, own.length, true))
    return { start: lastLine, end: own.length }
  return undefined
}
