import type { SubagentTool } from '../../contract/settings.ts'
import { rankOf } from '../../contract/efforts.ts'
import { declaredAs, type Model } from '../../policy/efforts.ts'

/** Up from the default first, then down; ids without a rank come last. */
function byPreference(levels: string[], preferred: string): string[] {
  const distance = (level: string) => {
    const gap = (rankOf(level) ?? NaN) - (rankOf(preferred) ?? 0)
    return level.toLowerCase() === preferred ? -1 : gap >= 0 ? gap : 10 - gap || 100
  }
  return levels.toSorted((a, b) => distance(a) - distance(b))
}

/** The effort for a child. Throws, in words for the parent model, when there is none. */
export function childEffort({ reasoningEffort }: SubagentTool, stated: string | undefined, model: Model): string {
  const { allowed } = reasoningEffort
  const possible = allowed.flatMap((level) => declaredAs(model.efforts, level) ?? [])
  if (model.efforts.length === 0)
    throw new Error(`${model.model} declares no reasoning efforts, so no level is possible. Do the task yourself.`)
  if (possible.length === 0)
    throw new Error(
      `No level is possible: this tool allows ${allowed.join(', ')}, and ${model.model} has ${model.efforts.join(', ')}.`,
    )
  if (stated === undefined) return byPreference(possible, reasoningEffort.default)[0]!
  const effort = declaredAs(possible, stated)
  if (effort) return effort
  throw new Error(`reasoning_effort "${stated}" is not available on ${model.model}. Possible: ${possible.join(', ')}.`)
}
