import { type OptionsInput, parseInput } from './input.ts'
import { emptyMemory } from './memory.ts'
import { noteReply } from './reply.ts'
import { judgeTurn } from './turn.ts'
import type { Message, Verdict } from './types.ts'

export type { JudgeOptions, Message, Reason, Tier, Trigger, Verdict } from './types.ts'

/** One verdict for each turn. A verdict depends on its own turn and earlier ones only. */
export function judgeConversation(turns: Message[], options?: OptionsInput): Verdict[] {
  const input = parseInput(turns, options)
  let memory = emptyMemory
  return input.turns.map((message) => {
    const judged = judgeTurn(message, noteReply(memory, message.replyTail ?? '', input.options), input.options)
    memory = judged.memory
    return judged.verdict
  })
}
