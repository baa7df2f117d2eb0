import { isOption, type Move, type Situation } from './moves.ts'
import { has, wordsAt } from './reading.ts'
import type { Request } from './request.ts'
import type { Ruling } from './score.ts'
import { fold } from './text/fold.ts'
import { higher, lower } from './tier.ts'
import type { Tier } from './types.ts'

const ordinals: Record<string, string> = {
  first: '1',
  former: '1',
  一: '1',
  前: '1',
  second: '2',
  latter: '2',
  二: '2',
  后: '2',
  third: '3',
  三: '3',
}

/** The label of the one option that the message picks from a menu. */
function pickedOption({ tokens, text, size }: Request): string | undefined {
  const picks = tokens.filter((token) => isOption(token) || Object.hasOwn(ordinals, token.text))
  if (picks.length !== 1 || size > 6) return undefined
  const { text: word, start, end } = picks[0]!
  return Object.hasOwn(ordinals, word) ? ordinals[word] : fold(text.slice(start, end))
}

function openTask({ request, memory, reply }: Situation): Tier {
  const known = reply()
  const resumes = has(request, 'resume', 'proceed', 'start') || known?.unfinished
  const tier = (resumes || memory.asides === 0 ? memory.task : null) ?? memory.last ?? 'high'
  if (memory.discussing && !has(request, 'resume', 'start')) return lower(tier, 'high')
  return tier
}

/** The tier of the work that a go-ahead starts, or that an answer lets go on. */
export function awaitedWork(situation: Situation, move: Move): Ruling {
  const { request, reply } = situation
  const ruling = (id: Ruling['id'], tier: Tier): Ruling => ({
    id,
    tier,
    words: wordsAt(request, move.spans),
    trigger: 'intent_inherit',
  })
  const id = move.kind === 'answer' ? 'answer' : 'go-ahead'
  const open = openTask(situation)
  const known = reply()
  if (!known) return ruling(id, open)

  const offered = known.offered(pickedOption(request))
  if (offered === 'low' && !(has(request, 'resume') && known.unfinished)) return ruling('offered-work', 'low')
  if (known.asksDetail && !offered && open !== 'max') return ruling(id, 'low')
  const lieAhead = known.offers || known.unfinished
  if (offered === 'max' || (lieAhead && open !== 'max' && known.soundsHard())) return ruling('offered-work', 'max')
  if (offered === 'high' && !known.unfinished) return ruling('offered-work', 'high')
  return ruling(id, lieAhead ? higher(open, 'high') : open)
}
