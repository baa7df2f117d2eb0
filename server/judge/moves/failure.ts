import type { Hit } from '../lexicon/match.ts'
import { has, hitsOf } from '../reading.ts'
import { type Request, shortRequest } from '../request.ts'
import { fewWords, type Move, type Situation } from './move.ts'

/** A complaint opens the message; the same words further on belong to a description. */
const openingTokens = 16
/** In words: "didn't get one" can only be about what was just tried. */
const curt = 4

/** Words that only complain right after an attempt to mend something. */
function hints({ request, memory }: Situation): Hit[] {
  if (!memory.mending || request.isQuestion || request.isLight || has(request, 'build', 'resolved', 'weigh')) return []
  const hasSymptom = has(request, 'fault', 'performance', 'decay') || !!request.pasted
  return [
    ...(request.size <= shortRequest || hasSymptom
      ? hitsOf(request, 'still').filter(({ from }) => from < openingTokens / 2)
      : []),
    ...(request.size <= curt && memory.asides === 0 ? hitsOf(request, 'missing') : []),
    ...(request.size <= fewWords && memory.asides === 0 && !has(request, 'fix') ? hitsOf(request, 'fault') : []),
  ]
}

function complaints(situation: Situation): Hit[] {
  const { request, memory } = situation
  const isShort = request.size <= fewWords
  const followsWork = memory.asides === 0 || memory.mending || isShort
  return [
    ...(followsWork ? hitsOf(request, 'unchanged') : []),
    ...(isShort || !(request.isQuestion || has(request, 'build', 'design')) ? hitsOf(request, 'wrong') : []),
    ...hints(situation),
    ...(request.size <= curt &&
    memory.asides === 0 &&
    !request.isQuestion &&
    !has(request, 'edit', 'note', 'detail', 'fix')
      ? hitsOf(request, 'fault')
      : []),
  ].filter(({ from }) => from < openingTokens)
}

/** "No, the blue one" and "still too big, halve it" leave nothing to work out. */
function namesTheFix({ request }: Situation): boolean {
  if (request.isHeavy) return false
  if (has(request, 'unchanged')) return has(request, 'edit') && has(request, 'detail')
  return request.isLight || has(request, 'detail', 'naming')
}

/** In "squash the three attempts into one commit", the attempts are only the object. */
function attemptsCounted(request: Request): Hit[] {
  const chores = hitsOf(request, 'routine', 'edit', 'note').filter(({ from }) => from === 0)
  return hitsOf(request, 'manyAttempts').filter((hit) => !chores.some(({ clause }) => clause === hit.clause))
}

/** A report that the last attempt did not work. */
export function failure(situation: Situation): Move | undefined {
  const { request, memory } = situation
  const spans = memory.last === null ? [] : complaints(situation)
  const isAboutFault =
    spans.length > 0 || memory.mending || has(request, 'fault', 'unchanged') || request.size <= fewWords
  const attempts = isAboutFault && !request.isLight ? attemptsCounted(request) : []
  if (attempts.length > 0) return { kind: 'failure', spans: [...attempts, ...spans], isBare: false }
  if (spans.length === 0 || namesTheFix(situation)) return undefined
  return { kind: 'failure', spans, isBare: request.size <= fewWords }
}
