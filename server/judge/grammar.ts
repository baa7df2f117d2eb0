// How a phrase's neighbours change what it means.
import { type Hit, isOf, type Kind } from './phrases.ts'
import { isHan, type Span, type Token } from './text/tokens.ts'

/** "Don't refactor" asks for nothing, and "no need to think hard" asks for less thought. */
function negate(hits: Hit[], tokens: Token[], isFollowed: boolean): Hit[] {
  let negator: Hit | undefined
  let reach = 0
  return hits.flatMap((hit): Hit | [] => {
    const isInScope = negator && hit.from >= negator.to && hit.from <= reach
    if (isOf(hit, 'negator', 'denial')) {
      // "Don't answer without thinking it through" negates twice.
      negator = isInScope ? undefined : hit
      // In "no need to redesign it all, just rename it", the whole first clause is ruled out.
      const opensClause = isFollowed && tokens[hit.from - 3]?.clause !== hit.clause
      reach = hit.to + (isOf(hit, 'denial') ? 0 : opensClause ? 8 : 2)
    }
    if (isOf(hit, 'joiner') && isInScope && hit.from > negator!.to) negator = undefined
    if (!negator || !isInScope || !isOf(hit, 'negatable')) return hit
    if (isOf(hit, 'moreThought')) return { ...hit, concept: 'easy', start: negator.start }
    reach = Math.max(reach, hit.to)
    return isOf(negator, 'denial') ? hit : []
  })
}

/** "Ultrathink off" and 取消深度思考 name much thought in order to end it. */
function switchOff(hit: Hit, clause: Hit[], end: number): Hit | [] {
  if (!isOf(hit, 'moreThought', 'effort')) return hit
  if (clause.some((other) => isOf(other, 'easy') && other.from <= hit.from && hit.from < other.to)) return []
  const isBefore = (other: Hit) => isOf(other, 'stopBefore') && other.from < hit.from && other.to >= hit.from - 1
  const isAfter = (other: Hit) => isOf(other, 'stopAfter') && other.to > hit.to && other.from <= hit.to + 3
  const stop = clause.find(isBefore) ?? clause.find((other) => isAfter(other) && other.to >= end - 2)
  if (!stop) return hit
  return { ...hit, concept: 'calmer', start: Math.min(hit.start, stop.start), end: Math.max(hit.end, stop.end) }
}

/** The object says more than the verb: "commit the refactor" is easy, and "remove the deadlock" is not. */
function weighObject(hit: Hit, part: Hit[], tokens: Token[]): Hit | [] {
  const has = (...kinds: Kind[]) => part.some((other) => isOf(other, ...kinds))
  const follows = (...kinds: Kind[]) => part.some((other) => other.to <= hit.from && isOf(other, ...kinds))
  const next = tokens[hit.to]?.clause === hit.clause ? tokens[hit.to]!.text : ' '
  if (follows('naming')) return []
  const isHard = has('language') ? !has('detail') : has('hardObject') && !has('smallObject')
  if (isOf(hit, 'change')) return isHard ? { ...hit, concept: 'rework' } : hit
  // 提交前 and 打开就 say when something happens, and order nothing.
  if (isOf(hit, 'routine', 'lookUp')) return '前后时完的之以就是要会却也还'.includes(next) ? [] : hit
  if (isOf(hit, 'enquiry') && has('presence') && !has('hardObject')) return { ...hit, concept: 'lookUp' }
  if (!isOf(hit, 'making')) return hit
  const isAskedAbout = follows('fact') && !isHan(tokens[hit.from]!.text)
  return next === '的' || isAskedAbout || follows('chore') ? [] : hit
}

/** A clause may be thousands of words long, and only near phrases bear on one another. */
const around = (hits: Hit[], at: number): Hit[] => hits.slice(Math.max(0, at - 12), at + 12)

/** The phrases that the user means. */
export function meant(hits: Hit[], tokens: Token[]): Hit[] {
  const clauseEnds = new Map(tokens.map(({ clause }, index) => [clause, index + 1]))
  return [...Map.groupBy(hits, ({ clause }) => clause)].flatMap(([clause, found]) => {
    const end = clauseEnds.get(clause)!
    const stated = found.flatMap((hit, at) => switchOff(hit, around(found, at), end))
    let joiners = 0
    const parts = Map.groupBy(negate(stated, tokens, end < tokens.length), (hit) => (joiners += +isOf(hit, 'joiner')))
    return [...parts.values()].flatMap((part) => part.flatMap((hit, at) => weighObject(hit, around(part, at), tokens)))
  })
}

const LONGEST_INSTRUCTION = 200

/** Where the instruction lies in "translate this: …", whose remaining text is material and asks for nothing. */
export function findInstruction(own: string, hits: Hit[]): Span | undefined {
  const [firstEnd, lastStart] = [own.search(/:(?!\d)|\n/), own.lastIndexOf('\n')]
  const lastLine = lastStart > LONGEST_INSTRUCTION / 2 ? [{ start: lastStart, end: own.length }] : []
  return [{ start: 0, end: firstEnd }, ...lastLine].find(({ start, end }) => {
    const within = hits.filter((hit) => hit.start >= start && hit.end <= end)
    const has = (...kinds: Kind[]) => within.some((hit) => isOf(hit, ...kinds))
    if (end - start > LONGEST_INSTRUCTION || (has('heavyAct') && !has('document'))) return false
    if (has('verbatim') || (has('pointer') && has('edit') && has('passage'))) return true
    return has('transform', 'note', 'naming') && (own[end] === ':' || has('pointer'))
  })
}
