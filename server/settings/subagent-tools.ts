import * as v from 'valibot'
import type { SubagentTool } from '../contract/settings.ts'
import { choice, flag, id, ids, listOf, whole, word, words } from '../contract/values.ts'

const reasoningEffort = v.strictObject({
  mode: v.nullish(choice(['model-select'])),
  allowed: v.nullish(v.pipe(ids, v.nonEmpty()), ['low', 'medium', 'high', 'xhigh', 'max']),
  default: v.nullish(id, 'medium'),
  onUnavailable: v.nullish(choice(['error'])),
})

const row = v.strictObject({
  provider: v.nullish(id, 'spawn'),
  toolName: v.nullish(v.pipe(word, v.regex(/^[\w-]{1,64}$/, 'use letters, digits, _ and - only'))),
  enableRunInBackground: v.nullish(v.pipe(flag, v.value(false, 'these tools always wait for the child'))),
  backgroundMode: v.nullish(choice(['one-shot'])),
  reasoningEffort: v.nullish(reasoningEffort, {}),
  maxDepth: v.nullish(v.union([whole(0), choice(['provider-managed'])]), 3),
  agentOptions: v.nullish(v.looseObject({ maxTokens: v.optional(whole(1)) })),
  persona: v.nullish(v.string()),
  toolFilter: v.nullish(v.strictObject({ allow: v.optional(words), deny: v.optional(words) })),
})

function toTool(written: v.InferOutput<typeof row>): SubagentTool {
  const { provider, toolName, maxDepth, agentOptions, persona, toolFilter } = written
  return {
    provider,
    toolName: toolName ?? (provider === 'fork' ? 'subagent_fork' : 'subagent_task'),
    reasoningEffort: { allowed: written.reasoningEffort.allowed, default: written.reasoningEffort.default },
    maxDepth,
    ...(agentOptions && { agentOptions }),
    ...(persona && { persona }),
    ...(toolFilter && { toolFilter }),
  }
}

/** Rows as dsh-subagent-effort takes them. */
export const subagentTools = v.pipe(
  listOf(v.pipe(row, v.transform(toTool))),
  v.check((tools) => new Set(tools.map((tool) => tool.toolName)).size === tools.length, 'two rows share a toolName'),
)
