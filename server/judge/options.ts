import * as v from 'valibot'
import { defaults, type Settings } from '../contract/settings.ts'
import { tiers } from '../contract/tiers.ts'

const points = v.pipe(v.number(), v.finite())
const length = v.pipe(v.number(), v.minValue(0))
const words = v.optional(v.array(v.string()), () => [])
const tierOrOff = v.pipe(
  v.picklist([...tiers, 'off']),
  v.transform((tier) => (tier === 'off' ? 'low' : tier)),
)

export const optionsSchema = v.object({
  scoreHigh: v.optional(points, defaults.judge.scoreHigh),
  scoreMax: v.optional(points, defaults.judge.scoreMax),
  lengthTiers: v.optional(v.array(length), () => [...defaults.judge.lengthTiers]),
  judgeMaxChars: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), defaults.judge.judgeMaxChars),
  hardKeywords: words,
  broadKeywords: words,
  maxKeywords: words,
  offKeywords: words,
  continuationKeywords: words,
  politenessPrefixes: words,
  longThreshold: v.nullish(length, null),
  shortThreshold: v.nullish(length, null),
  defaultEffort: v.nullish(tierOrOff, null),
})

export type JudgeOptions = v.InferOutput<typeof optionsSchema>
export const defaultOptions: JudgeOptions = v.parse(optionsSchema, {})

export const judgeOptions = (settings: Settings): JudgeOptions => ({ ...settings, ...settings.judge })
