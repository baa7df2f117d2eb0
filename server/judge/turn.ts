import { judgeContent } from './content.ts'
import { emptyMemory, type JudgeMemory } from './memory.ts'
import { moveOf } from './moves/index.ts'
import { has, read, type Reading, wordsAt } from './reading.ts'
import { recall } from './reply.ts'
import { awaitedWork } from './moves/awaited.ts'
import { rules, type Turn } from './rules.ts'
import { applyRuling, ruled } from './score.ts'
import { type Request, requestOf } from './request.ts'
import { isAbove } from '../contract/tiers.ts'
import type { JudgeOptions, Tier, Verdict } from './types.ts'
import { fittedModel, type Model } from './wording.ts'

const asidesBeforeForgetting = 4

/** FNV-1a over the letters and digits of what was said and pasted. */
function fingerprintOf({ folded }: Reading): number {
  const letters = folded.replace(/[\s!-/:-@。、]+/g, '')
  let hash = 0x811c9dc5
  for (let i = 0; i < letters.length; i++) hash = Math.imul(hash ^ letters.charCodeAt(i), 0x01000193)
  return hash
}

function firstVerdict(turn: Turn, model: Model): Verdict {
  const { request, move, options } = turn
  const words = wordsAt(request, move.spans)
  if (move.kind === 'chat') return ruled({ id: 'small-talk', tier: 'low', words, trigger: 'short' }, options)
  if (move.kind === 'decline') return ruled({ id: 'declined', tier: 'low', words, trigger: 'content' }, options)
  if (move.kind === 'request' || move.kind === 'failure') return judgeContent(request, options, model)
  const awaited = awaitedWork(turn, move)
  if (move.isBare) return ruled(awaited, options)
  const content = judgeContent(request, options, model)
  return isAbove(awaited.tier, content.tier) ? applyRuling(content, awaited, options) : content
}

/** A symptom needs no word for a fault: 贴着墙会穿过去 states one, and asks for nothing. */
function describesTrouble(request: Request): boolean {
  if (has(request, 'design', 'migrate', 'replace', 'audit', 'theory', 'scratch')) return false
  const hasSymptom = has(request, 'fault', 'fix', 'why', 'performance', 'elusive', 'decay') || !!request.pasted
  return hasSymptom || (!request.isHeavy && !has(request, 'requirement', 'system'))
}

function remember({ request, memory, move, isRepeat }: Turn, { tier }: Verdict): Omit<JudgeMemory, 'fingerprint'> {
  const calmed =
    has(request, 'resolved') && move.kind !== 'failure' ? { ...memory, failures: 0, mending: false } : memory
  if (move.kind === 'chat' || move.kind === 'decline') return calmed
  if (tier === 'low') {
    const asides = memory.asides + 1
    return asides > asidesBeforeForgetting ? { ...emptyMemory, last: tier } : { ...calmed, last: tier, asides }
  }
  const working = { ...calmed, last: tier, task: tier, asides: 0 }
  if (move.kind === 'failure') return { ...working, mending: true, discussing: false, failures: memory.failures + 1 }
  if (move.kind !== 'request' || isRepeat) return working
  const mending = describesTrouble(request)
  return { ...working, mending, discussing: has(request, 'discuss'), failures: 0 }
}

/** Judges one message. `model` is for evaluation, which must judge with a model that has not seen the message. */
export function judgeTurn(
  message: { text: string; lastSent?: Tier | null },
  memory: JudgeMemory,
  options: JudgeOptions,
  model: Model = fittedModel(),
): { verdict: Verdict; memory: JudgeMemory } {
  const text = message.text.trim()
  const request = requestOf(read(text, options))
  if (request.isEmpty) {
    return {
      verdict: ruled({ id: 'no-text', tier: options.defaultEffort ?? 'high', words: [], trigger: 'no-task' }, options),
      memory,
    }
  }
  const situation = {
    request,
    memory,
    reply: () => recall(memory),
  }
  const fingerprint = fingerprintOf(request)
  const turn: Turn = {
    ...situation,
    move: moveOf(situation),
    isRepeat: fingerprint === memory.fingerprint,
    length: text.length,
    options,
  }
  const verdict = rules.reduce(
    (sofar, rule) => {
      const ruling = rule(turn, sofar)
      return ruling ? applyRuling(sofar, { ...ruling, words: wordsAt(request, ruling.spans ?? []) }, options) : sofar
    },
    firstVerdict(turn, model),
  )
  return { verdict, memory: { ...remember(turn, verdict), fingerprint, reply: null } }
}
