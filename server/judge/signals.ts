import type { Hit } from './lexicon/match.ts'
import { has, hitsOf } from './reading.ts'
import { type Request, shortRequest } from './request.ts'
import type { Span } from './text/spans.ts'
import { isLatin, placeholder } from './text/tokens.ts'

type Condition = (request: Request) => boolean
/** The places that make a signal fire, which may be none; `false` if it does not fire. */
type Finder = (request: Request) => Span[] | false
type Concepts = Hit['concept'][]

interface Signal {
  id: string
  weight: number
  find: Finder
}

const pastedError =
  /error|exception|traceback|panic|fatal|fail|denied|refused|cannot|undefined|segmentation|timed? ?out|not found|killed|错误|失败|异常/
const hardFailure = /deadlock|data race|sanitizer|use-after-free|out ?of ?memory|oomkilled|corrupt|double free/
const listItem = /^[ \t]{0,8}(?:[-*•]|\(?\d{1,2}[.)、]) ?\S/gm

const atLeast = <T>(count: number, found: T[]): T[] | false => found.length >= count && found
const matches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

const any =
  (...concepts: Concepts): Finder =>
  (request) =>
    atLeast(1, hitsOf(request, ...concepts))
const when =
  (holds: Condition, find: Finder = () => []): Finder =>
  (request) =>
    holds(request) && find(request)
/** An easy act counts only when nothing harder is asked beside it. */
const light = (...concepts: Concepts): Finder => when(({ isHeavy }) => !isHeavy, any(...concepts))
const heavy = (...concepts: Concepts): Finder => when(({ isHeavy }) => isHeavy, any(...concepts))
/** A subject alone says little: "what is a deadlock?" is an easy question. */
const subject = (...concepts: Concepts): Finder =>
  when(({ isLight, size }) => !isLight || size > shortRequest, any(...concepts))
const pasted = (holds: (text: string) => boolean): Finder =>
  when((request) => !request.isLight && holds(request.pasted))

const reportsFault: Condition = (request) =>
  has(request, 'fault', 'fix', 'why', 'decay', 'performance', 'stumped') || !has(request, 'build', 'edit', 'routine')
const makesSomething: Condition = (request) => request.isHeavy && has(request, 'build', 'design', 'migrate')
const isBig: Condition = (request) => has(request, 'wide', 'scale', 'stakes') && !has(request, 'detail')
const changesMuch: Condition = (request) => has(request, 'design', 'migrate', 'replace', 'refactor', 'audit')
const hasManyClauses: Condition = ({ tokens }) => new Set(tokens.map(({ clause }) => clause)).size >= 6

/** "No rush" and "when you can" make a request longer, and no larger. Each counts as one word. */
const politeWords = (request: Request): number =>
  hitsOf(request, 'chat', 'filler').reduce(
    (sum, { from, to }) => sum + (isLatin(request.tokens[from]!.text) ? to - from - 1 : 0),
    0,
  )

/** Few words are evidence only beside other evidence: "tooltips for keywords" is short, and a feature. */
const isTerse: Condition = (request) =>
  request.size - politeWords(request) <= 8 &&
  (request.isLight || (!request.isHeavy && !request.pasted && has(request, 'resolved', 'yesNo') && !request.isDeep))

const isQuickQuestion: Condition = (request) =>
  request.isQuestion &&
  request.size <= shortRequest &&
  !request.isHeavy &&
  !request.pasted &&
  !request.isForeign &&
  (request.isLight || !request.isDeep) &&
  request.hits.length > 0

/** Ordinary work is ordinary however many of these it names, so only the first that fires counts. */
const ordinaryActs = [
  { id: 'diagnose', weight: 0.7, find: heavy('fix', 'why') },
  { id: 'fault', weight: 0.5, find: any('fault') },
  { id: 'refactor', weight: 1.1, find: any('refactor') },
  { id: 'build', weight: 0.5, find: heavy('build', 'construct', 'tests', 'document') },
  { id: 'examine', weight: 0.5, find: heavy('review', 'explain', 'weigh') },
  { id: 'surprise', weight: 1, find: any('surprise') },
  { id: 'feature', weight: 0.5, find: subject('feature') },
] as const satisfies readonly Signal[]

const others = [
  { id: 'routine', weight: -0.6, find: light('routine') },
  { id: 'look-up', weight: -0.2, find: light('lookUp') },
  { id: 'fact', weight: -0.6, find: light('fact', 'howTo') },
  { id: 'quick-question', weight: -0.6, find: when(isQuickQuestion) },
  { id: 'small-edit', weight: -0.7, find: when(({ isLight }) => isLight, any('edit')) },
  { id: 'detail', weight: -0.7, find: when(({ size }) => size <= 2 * shortRequest, light('detail')) },
  { id: 'text-work', weight: -0.8, find: light('transform') },
  { id: 'note', weight: -0.9, find: when((request) => !has(request, 'transform'), light('note')) },
  { id: 'command', weight: -1.6, find: ({ command, isHeavy }) => !isHeavy && !!command && [command] },
  { id: 'terse', weight: -1.4, find: when(isTerse) },

  { id: 'design', weight: 0.9, find: any('design') },
  { id: 'migration', weight: 1, find: (request) => any('migrate')(request) || when(isBig, any('replace'))(request) },
  { id: 'audit', weight: 1.6, find: any('audit') },
  { id: 'theory', weight: 1.3, find: any('theory') },
  { id: 'elusive', weight: 2.3, find: when(reportsFault, any('elusive')) },
  { id: 'contrast', weight: 1, find: subject('contrast') },
  { id: 'stumped', weight: 2, find: subject('stumped') },
  { id: 'decay', weight: 2.1, find: any('decay') },
  { id: 'concurrency', weight: 1.7, find: subject('concurrency') },
  { id: 'performance', weight: 0.4, find: subject('performance') },
  { id: 'security', weight: 1, find: subject('security') },
  { id: 'algorithm', weight: 1, find: subject('algorithm') },
  { id: 'whole-system', weight: 1.5, find: when(makesSomething, any('system')) },
  { id: 'from-scratch', weight: 1.4, find: subject('scratch') },
  { id: 'wide-scope', weight: 1.5, find: subject('wide') },
  { id: 'wide-change', weight: 1.4, find: when(changesMuch, subject('wide')) },
  { id: 'large-scale', weight: 1.5, find: subject('scale') },
  { id: 'stakes', weight: 2.2, find: subject('stakes') },

  { id: 'requirements', weight: 0.4, find: (request) => atLeast(3, hitsOf(request, 'requirement')) },
  { id: 'many-parts', weight: 0.4, find: when(hasManyClauses) },
  { id: 'list', weight: 0.2, find: when(({ own }) => matches(own, listItem) >= 3 || matches(own, /、/g) >= 3) },
  { id: 'questions', weight: 0.2, find: when(({ own }) => matches(own, /[^?]\?/g) >= 2) },
  {
    id: 'files',
    weight: 0.2,
    find: ({ tokens, isLight }) =>
      !isLight &&
      atLeast(
        3,
        tokens.filter(({ text }) => text === placeholder.file),
      ),
  },
  { id: 'pasted-error', weight: 0.2, find: pasted((text) => pastedError.test(text)) },
  { id: 'hard-failure', weight: 1.1, find: pasted((text) => hardFailure.test(text)) },
  { id: 'pasted-code', weight: 0.2, find: pasted((text) => !!text && !pastedError.test(text)) },

  { id: 'hard-keyword', weight: 2, find: any('hardKeyword') },
  { id: 'broad-keyword', weight: 3, find: any('broadKeyword') },
] as const satisfies readonly Signal[]

export const signals = [...ordinaryActs, ...others]

function fired(rows: readonly Signal[], request: Request): { id: string; weight: number; spans: Span[] }[] {
  return rows.flatMap(({ id, weight, find }) => {
    const spans = find(request)
    return spans ? { id, weight, spans } : []
  })
}

export const firedSignals = (request: Request) => [
  ...fired(ordinaryActs, request).slice(0, 1),
  ...fired(others, request),
]
