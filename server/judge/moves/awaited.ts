import { has, wordsAt } from '../reading.ts'
import type { Request } from '../request.ts'
import type { Ruling } from '../score.ts'
import { higher, lower } from '../../contract/tiers.ts'
import type { Tier } from '../types.ts'
import { isOption } from './go-ahead.ts'
import type { Move, Situation } from './move.ts'

const ordinals = new Map(
  ['first former 一 前', 'second latter 二 后', 'third 三'].flatMap((words, index) =>
    words.split(' ').map((word) => [word, `${index + 1}`]),
  ),
)

/** The label of the one option that the message picks from a menu. */
function pickedOption({ tokens, folded, size }: Request): string | undefined {
  const [pick, another] = tokens.filter((token) => isOption(token) || ordinals.has(token.text))
  if (!pick || another || size > 6) return undefined
  return ordinals.get(pick.text) ?? folded.slice(pick.start, pick.end)
}

function openTask({ request, memory, reply }: Situation): Tier {
  const resumes = has(request, 'resume', 'proceed', 'start') || reply()?.unfinished
  const tier = (resumes || memory.asides === 0 ? memory.task : null) ?? memory.last ?? 'high'
  return memory.discussing && !has(request, 'resume', 'start') && !reply()?.asksLeave ? lower(tier, 'high') : tier
}

/** The tier of the work that a go-ahead starts, or that an answer lets go on. */
export function awaitedWork(situation: Situation, move: Move): Ruling {
  const { request, reply, memory } = situation
  const id = move.kind === 'answer' ? 'answer' : 'go-ahead'
  const ruling = (tier: Tier, why: Ruling['id'] = id): Ruling => ({
    id: why,
    tier,
    words: wordsAt(request, move.spans),
    trigger: 'intent_inherit',
  })
  const open = openTask(situation)
  const known = reply()
  if (!known) return ruling(open)

  const offered = known.offered(pickedOption(request))
  if (offered === 'low' && !(has(request, 'resume') && known.unfinished)) return ruling('low', 'offered-work')
  if (known.asksDetail && !offered && open !== 'max') return ruling('low')
  const liesAhead = known.offers || known.unfinished
  if (offered === 'max' || (known.unfinished && open !== 'max' && known.soundsHard()))
    return ruling('max', 'offered-work')
  // Once a hard fault is understood, or hard work is done, what the agent offers next is ordinary.
  const isSequel = (memory.mending && memory.failures < 2 && !known.asksLeave) || (known.finished && !known.unfinished)
  if (isSequel && (offered || known.offers) && !has(request, 'resume', 'start')) return ruling('high', 'offered-work')
  return ruling(liesAhead || offered ? higher(open, 'high') : open)
}
