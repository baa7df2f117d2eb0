import { emptyMemory } from './memory.ts'
import { defaultOptions } from './options.ts'
import { judgeTurn } from './turn.ts'
import type { JudgeOptions, Message, Verdict } from './types.ts'

export type { JudgeOptions, Message, Reason, Tier, Trigger, Verdict } from './types.ts'

export function judgeConversation(turns: Message[], options?: Partial<JudgeOptions>): Verdict[] {
  let memory = emptyMemory
  return turns.map((message) => {
    const judged = judgeTurn(message, memory, { ...defaultOptions, ...options })
    memory = judged.memory
    return judged.verdict
  })
}
