import { wordLists } from './phrases.ts'
import { beyond, ONE_SENTENCE, type Reading, slashCommand } from './reading.ts'
import { endsOf, isHan, type Span } from './text/tokens.ts'
import patterns from './words/patterns.json' with { type: 'json' }

/** Something about a message to which the fit gives a weight, which `scale` multiplies. A single word has no `reason`. */
export type Feature = { name: string; scale: number; reason?: string; spans: Span[] }

const shapes = patterns.map(({ reason, part, anyOf }) => ({ reason, part, pattern: new RegExp(anyOf.join('|')) }))
/** In words. A shorter message counts as terse, and a longer one as long. */
const USUAL_SIZE = 12
/** Of a long message, this many tokens at each end say enough. */
const TOKENS_AT_EACH_END = 50

const kindOf = ({ isHeavy, isLight }: Reading): string => (isHeavy ? 'heavy' : isLight ? 'light' : 'plain')

/** The reasons for what a message looks like, whatever its words. */
export function shapesOf({ own, pasted, size, isQuestion, isHeavy, isLight, has, find }: Reading): string[] {
  const parts: Record<string, string> = { own, pasted: isLight ? '' : pasted }
  const reasons = new Set(shapes.filter(({ part, pattern }) => pattern.test(parts[part]!)).map(({ reason }) => reason))
  if (slashCommand.test(own) && !isHeavy) reasons.add('command')
  if (isQuestion && !isHeavy && size <= ONE_SENTENCE && reasons.size === 0) reasons.add('quick-question')
  if (has('overhaul') && has('breadth')) reasons.add('wide-change')
  if (find('foreign').length >= 2) reasons.add('other-language')
  return [...reasons]
}

function shapeFeatures(message: Reading): Feature[] {
  const { size, tokens, pasted, isQuestion, isHeavy, isLight, has } = message
  const script = 2 * tokens.filter(({ text }) => isHan(text)).length > tokens.length ? 'zh' : 'en'
  const variants = ['', kindOf(message) + (isQuestion ? '?' : ''), script]
  const feature = (reason: string, scale = 0.6): Feature[] =>
    variants.map((variant) => ({ name: `=${reason}/${variant}`, scale, reason, spans: [] }))
  const growth = Math.min(2.5, Math.log((size + 2) / (USUAL_SIZE + 2)))
  // Few words are evidence only beside other evidence: "tooltips for keywords" is short, and a feature.
  const seemsEasy = isLight || (!isHeavy && !pasted && (isQuestion || has('detail', 'pleasantry')))
  const clauses = new Set(tokens.map(({ clause }) => clause)).size
  return [
    ...shapesOf(message).flatMap((reason) => feature(reason)),
    ...(growth > 0 ? feature('length', growth) : seemsEasy ? feature('terse', -growth) : []),
    ...(clauses > 2 ? feature('many-parts', Math.min(1, 0.6 * Math.log(clauses / 2))) : []),
  ]
}

/** Each concept, also by the kind of message: "deadlock" says little in "what is a deadlock?". */
function phraseFeatures(message: Reading): Feature[] {
  // A long message holds many phrases by chance.
  const scale = Math.min(1, ((2 * USUAL_SIZE) / (message.size + 1)) ** 0.4)
  return [...Map.groupBy(message.hits, ({ concept }) => concept)].flatMap(([concept, spans]) => {
    const { reason } = wordLists[concept]
    if (!reason || (concept === 'detail' && message.has('symptom'))) return []
    return ['', kindOf(message)].map((when) => ({ name: `:${concept}/${when}`, scale, reason, spans }))
  })
}

/** Words, pairs of neighbours, and how each clause opens and ends. */
function wordFeatures(message: Reading): Feature[] {
  const tokens = endsOf(beyond(message, 'chat', 'brief', 'calmer', 'easy'), TOKENS_AT_EACH_END)
  const words = new Map<string, Span[]>()
  for (const [at, { text, start, end, clause }] of tokens.entries()) {
    const next = tokens[at + 1]
    words.set(text, isHan(text) ? [] : [{ start, end }])
    if (tokens[at - 1]?.clause !== clause) words.set(`<${text}`, [])
    if (next?.clause !== clause) words.set(`${text}>`, [])
    else if (isHan(text) && isHan(next.text)) words.set(text + next.text, [{ start, end: next.end }])
    else words.set(`${text}_${next.text}`, [])
  }
  // Keeps a long message from outweighing a short one by its count of words alone.
  const scale = 13 / (words.size + 16) ** 0.8
  return [...words].map(([name, spans]) => ({ name, scale, spans }))
}

export const featuresOf = (message: Reading): Feature[] =>
  [phraseFeatures, shapeFeatures, wordFeatures].flatMap((features) => features(message))
