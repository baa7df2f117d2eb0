import * as v from 'valibot'
import type { Trigger, Verdict as BareVerdict } from '../contract/verdict.ts'
import { emptyMemory } from './memory.ts'
import { type JudgeOptions, optionsSchema } from './options.ts'
import { triggerOf } from './reasons.ts'
import { noteReply } from './reply.ts'
import { judgeTurn } from './turn.ts'

export type { Tier } from '../contract/tiers.ts'
export type { Reason, Trigger } from '../contract/verdict.ts'
export type { JudgeOptions }
export { type Call, followWork, type WorkOptions } from './work/index.ts'

/** `replyTail` is the end of what the agent said just before. */
export type Message = { text: string; replyTail?: string }
export type Verdict = BareVerdict & { triggeredBy: Trigger }
/** The judge's options, side by side or with some under `judge` as in the plugin's config. Other keys are ignored. */
type GivenOptions = Partial<JudgeOptions> & { judge?: Partial<JudgeOptions> }

const input = v.object({
  turns: v.array(v.object({ text: v.string(), replyTail: v.nullish(v.string(), '') })),
  options: v.pipe(
    v.nullish(v.looseObject({ judge: v.nullish(v.looseObject({})) }), {}),
    v.transform((given): unknown => ({ ...given, ...given.judge })),
    optionsSchema,
  ),
})

/** One verdict for each turn. A verdict depends on its own turn and earlier ones only. */
export function judgeConversation(messages: Message[], given?: GivenOptions): Verdict[] {
  const { success, issues, output } = v.safeParse(input, { turns: messages, options: given })
  if (!success) throw new TypeError(`judgeConversation: ${v.getDotPath(issues[0])}: ${issues[0].message}`)
  const { scoreHigh, scoreMax } = output.options
  if (scoreMax < scoreHigh) throw new RangeError(`scoreMax (${scoreMax}) is below scoreHigh (${scoreHigh})`)
  let memory = emptyMemory
  return output.turns.map(({ text, replyTail }) => {
    const judged = judgeTurn({ text }, noteReply(memory, replyTail, output.options), output.options)
    memory = judged.memory
    return { ...judged.verdict, triggeredBy: triggerOf(judged.verdict) }
  })
}
