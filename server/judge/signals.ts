import { heavyActs, lightActs } from './grammar.ts'
import type { Hit } from './lexicon/match.ts'
import { has, hitsOf, type Reading } from './reading.ts'
import type { Span } from './text/spans.ts'
import { isHan, isLatin, placeholder } from './text/tokens.ts'

/** A reading, and what several signals need to know about it. */
export interface Request extends Reading {
  /** It asks for real work, or reports a fault. */
  isHeavy: boolean
  /** It asks for something easy, and for nothing else. */
  isLight: boolean
}

/** The places that make a signal fire, which may be none; `false` if it does not fire. */
type Finder = (request: Request) => Span[] | false
type Concepts = Hit['concept'][]

const shortRequest = 16
const pastedError =
  /error|exception|traceback|panic|fatal|fail|denied|refused|cannot|undefined|segmentation|timed? ?out|not found|killed|错误|失败|异常/
const hardFailure = /deadlock|data race|sanitizer|use-after-free|out ?of ?memory|oomkilled|corrupt|double free/

/** Fixing a typo or adding a comment is an edit, whatever the verb. */
function isTouchUp(reading: Reading): boolean {
  if (!has(reading, 'detail') || reading.size > shortRequest) return false
  const heavy = reading.hits.filter((hit) => heavyActs.has(hit.concept))
  return heavy.every((hit) => hit.concept === 'build' || hit.concept === 'fix') && !has(reading, 'feature', 'fault')
}

export function requestOf(reading: Reading): Request {
  const touchUp = isTouchUp(reading)
  const isHeavy = has(reading, 'fault', 'elusive', 'decay') || (has(reading, ...heavyActs) && !touchUp)
  const isLight = !isHeavy && (has(reading, ...lightActs) || (touchUp && has(reading, 'build', 'fix')))
  return { ...reading, isHeavy, isLight }
}

const atLeast = <T>(count: number, found: T[]): T[] | false => found.length >= count && found
const any =
  (...concepts: Concepts): Finder =>
  (request) =>
    atLeast(1, hitsOf(request, ...concepts))
const when =
  (condition: (request: Request) => boolean, find: Finder): Finder =>
  (request) =>
    condition(request) && find(request)
const plain =
  (condition: (request: Request) => boolean): Finder =>
  (request) =>
    condition(request) && []
const matches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** An easy act counts only when nothing harder is asked beside it. */
const light = (...concepts: Concepts): Finder => when((request) => !request.isHeavy, any(...concepts))
const heavy = (...concepts: Concepts): Finder => when((request) => request.isHeavy, any(...concepts))
/** A subject alone says little: "what is a deadlock?" is an easy question. */
const subject = (...concepts: Concepts): Finder =>
  when((request) => !request.isLight || request.size > shortRequest, any(...concepts))

const reportsFault = (request: Request): boolean =>
  has(request, 'fault', 'fix', 'why', 'decay', 'performance', 'surprise', 'stumped')
const makesSomething = (request: Request): boolean => request.isHeavy && has(request, 'build', 'design', 'migrate')
const changesMuch = (request: Request): boolean => has(request, 'design', 'migrate', 'refactor', 'audit', 'review')
const isReadable = ({ tokens, hits }: Request): boolean =>
  hits.length > 0 &&
  tokens.every(({ text }) => text < '\x7f' || isHan(text) || text > '\ud7ff') &&
  tokens.some(({ text }) => isLatin(text) || isHan(text))

function severalActs(request: Request): Span[] | false {
  const firsts = [...heavyActs].flatMap((concept) => request.byConcept.get(concept)?.[0] ?? [])
  return atLeast(3, firsts)
}

const listItem = /^[ \t]{0,8}(?:[-*•]|\(?\d{1,2}[.)、]) ?\S/gm
const clauseCount = ({ tokens }: Request): number => new Set(tokens.map((token) => token.clause)).size

export const signals = [
  { id: 'routine', weight: -0.7, find: light('routine') },
  { id: 'look-up', weight: -0.2, find: light('lookUp') },
  { id: 'fact', weight: -0.9, find: light('fact', 'howTo') },
  { id: 'yes-no', weight: -0.2, find: light('yesNo') },
  { id: 'small-edit', weight: -0.3, find: light('edit') },
  { id: 'detail', weight: -0.3, find: when((request) => request.size <= 2 * shortRequest, light('detail')) },
  { id: 'text-work', weight: -0.7, find: light('transform') },
  { id: 'note', weight: -0.8, find: light('note') },
  { id: 'closing', weight: -0.2, find: light('resolved', 'decline', 'chat') },
  { id: 'command', weight: -1.1, find: ({ command, isHeavy }) => !isHeavy && !!command && [command] },
  {
    id: 'terse',
    weight: -1.4,
    find: plain((request) => request.size <= 7 && !request.isHeavy && !request.pasted && isReadable(request)),
  },

  { id: 'build', weight: 0.2, find: heavy('build', 'tests', 'document') },
  { id: 'feature', weight: 0.2, find: subject('feature') },
  { id: 'fault', weight: 0.2, find: any('fault') },
  { id: 'surprise', weight: 0.2, find: any('surprise') },
  { id: 'diagnose', weight: 0.2, find: heavy('fix', 'why') },
  { id: 'examine', weight: 0.2, find: heavy('review', 'explain', 'weigh') },
  { id: 'refactor', weight: 0.5, find: any('refactor') },
  { id: 'design', weight: 0.8, find: any('design') },
  { id: 'migration', weight: 0.3, find: any('migrate') },
  { id: 'audit', weight: 0.2, find: any('audit') },
  { id: 'theory', weight: 0.4, find: any('theory') },
  { id: 'several-acts', weight: 0.2, find: severalActs },

  { id: 'elusive', weight: 1.7, find: when(reportsFault, any('elusive')) },
  { id: 'stumped', weight: 1.4, find: subject('stumped') },
  { id: 'decay', weight: 1.4, find: any('decay') },
  { id: 'concurrency', weight: 0.9, find: subject('concurrency') },
  { id: 'performance', weight: 0.4, find: subject('performance') },
  { id: 'security', weight: 0.2, find: subject('security') },
  { id: 'algorithm', weight: 0.3, find: subject('algorithm') },
  { id: 'whole-system', weight: 0.6, find: when(makesSomething, any('system')) },
  { id: 'from-scratch', weight: 0.7, find: subject('scratch') },
  { id: 'wide-scope', weight: 1, find: subject('wide') },
  { id: 'wide-change', weight: 0.2, find: when(changesMuch, subject('wide')) },
  { id: 'large-scale', weight: 0.8, find: subject('scale') },
  { id: 'stakes', weight: 1.2, find: subject('stakes') },
  { id: 'requirements', weight: 0.4, find: (request) => atLeast(2, hitsOf(request, 'requirement')) },

  { id: 'several-sentences', weight: 0.8, find: plain((request) => request.size > shortRequest) },
  { id: 'many-parts', weight: 0.2, find: plain((request) => clauseCount(request) >= 6) },
  { id: 'list', weight: 0.2, find: plain(({ own }) => matches(own, listItem) >= 3 || matches(own, /、/g) >= 3) },
  { id: 'questions', weight: 0.2, find: plain(({ own }) => matches(own, /[^?]\?/g) >= 2) },
  {
    id: 'files',
    weight: 0.2,
    find: ({ tokens }) =>
      atLeast(
        3,
        tokens.filter(({ text }) => text === placeholder.file),
      ),
  },
  { id: 'pasted-error', weight: 0.2, find: plain(({ pasted, isLight }) => !isLight && pastedError.test(pasted)) },
  { id: 'hard-failure', weight: 0.9, find: plain(({ pasted, isLight }) => !isLight && hardFailure.test(pasted)) },
  {
    id: 'pasted-code',
    weight: 0.2,
    find: plain(({ pasted, isLight }) => !isLight && !!pasted && !pastedError.test(pasted)),
  },

  { id: 'hard-keyword', weight: 2, find: any('hardKeyword') },
  { id: 'broad-keyword', weight: 3, find: any('broadKeyword') },
] as const satisfies readonly { id: string; weight: number; find: Finder }[]
