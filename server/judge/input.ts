import * as v from 'valibot'
import { defaultOptions } from './options.ts'
import { tiers } from '../contract/tiers.ts'
import type { JudgeOptions, Message } from './types.ts'

const points = v.pipe(v.number(), v.finite())
const length = v.pipe(v.number(), v.minValue(0))
const words = v.array(v.string())

const flatOptions = v.partial(
  v.object({
    scoreHigh: points,
    scoreMax: points,
    lengthTiers: v.array(length),
    judgeMaxChars: v.pipe(v.number(), v.integer(), v.minValue(1)),
    hardKeywords: words,
    broadKeywords: words,
    maxKeywords: words,
    offKeywords: words,
    continuationKeywords: words,
    politenessPrefixes: words,
    longThreshold: v.nullable(length),
    shortThreshold: v.nullable(length),
    defaultEffort: v.nullable(
      v.pipe(
        v.picklist([...tiers, 'off']),
        v.transform((tier) => (tier === 'off' ? 'low' : tier)),
      ),
    ),
  }),
)

const input = v.object({
  turns: v.array(v.object({ text: v.string(), replyTail: v.nullish(v.string(), '') })),
  options: v.nullish(v.object({ ...flatOptions.entries, judge: v.nullish(flatOptions) }), {}),
})

/** The judge's options, side by side or with some under `judge` as in the plugin's config. Other keys are ignored. */
export type OptionsInput = Partial<JudgeOptions> & { judge?: Partial<JudgeOptions> }

export function parseInput(turns: unknown, given: unknown): { turns: Message[]; options: JudgeOptions } {
  const parsed = v.safeParse(input, { turns, options: given })
  if (!parsed.success)
    throw new TypeError(`judgeConversation: ${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`)
  const { judge, ...flat } = parsed.output.options
  const set = [...Object.entries(flat), ...Object.entries(judge ?? {})].filter(([, value]) => value !== undefined)
  const options: JudgeOptions = { ...defaultOptions, ...Object.fromEntries(set) }
  if (options.scoreMax < options.scoreHigh) {
    throw new RangeError(`judgeConversation: scoreMax (${options.scoreMax}) is below scoreHigh (${options.scoreHigh})`)
  }
  return { turns: parsed.output.turns, options }
}
