import * as v from 'valibot'
import { defaults } from '../../contract/settings.ts'
import { tierSchema } from '../../contract/tiers.ts'

const fromOne = v.pipe(v.number(), v.integer(), v.minValue(1))
const text = v.pipe(
  v.nullish(v.string()),
  v.transform((value) => value ?? undefined),
)

const inputSchema = v.object({
  tier: tierSchema,
  calls: v.array(
    v.object({
      step: v.pipe(v.number(), v.integer(), v.minValue(0)),
      tool: v.string(),
      target: v.optional(text),
      failed: v.boolean(),
      tail: v.optional(text),
    }),
  ),
  /** Other keys are ignored, so the plugin's whole config may be passed. */
  options: v.nullish(
    v.object({
      escalateOnGrowth: v.nullish(v.boolean(), defaults.escalateOnGrowth),
      escalateOnError: v.nullish(v.boolean(), defaults.escalateOnError),
      escalateAfter: v.nullish(v.pipe(fromOne, v.maxValue(100)), defaults.escalateAfter),
      escalateTo: v.nullish(v.picklist(['next', 'max']), defaults.escalateTo),
    }),
    {},
  ),
})

export function parseInput(input: Record<'tier' | 'calls' | 'options', unknown>): v.InferOutput<typeof inputSchema> {
  const { success, output, issues } = v.safeParse(inputSchema, input, { abortEarly: true })
  if (!success) throw new TypeError(`followWork: ${v.getDotPath(issues[0])}: ${issues[0].message}`)
  return output
}
