import * as v from 'valibot'
import type { SubagentTool } from '../../contract/settings.ts'
import { flag } from '../../contract/values.ts'
import type { Tool, ToolCall } from '../types.ts'

// What the parent model reads and writes.

const USES = new Map(
  Object.entries({
    low: 'search and extraction',
    medium: 'routine, well-bounded work',
    high: 'multi-file analysis, debugging, review',
    xhigh: 'architecture, migration, concurrency, security',
    max: 'high-risk final checks, or after a lower level failed',
  }),
)

const argumentsSchema = v.object({
  description: v.nullish(v.string(), 'Subagent task'),
  prompt: v.pipe(v.string(), v.regex(/\S/, 'must not be empty')),
  reasoning_effort: v.pipe(
    v.nullish(v.string(), ''),
    v.transform((level) => level.trim() || undefined),
  ),
  run_in_background: v.nullish(flag, false),
})

export type Delegation = v.InferOutput<typeof argumentsSchema>

function readArguments(args: unknown, { toolName, reasoningEffort }: SubagentTool): Delegation {
  const result = v.safeParse(argumentsSchema, args)
  if (!result.success) throw new Error(`${v.getDotPath(result.issues[0]) ?? 'arguments'}: ${result.issues[0].message}`)
  if (!result.output.run_in_background) return result.output
  throw new Error(
    `${toolName} always waits for its child. Leave out run_in_background; several calls in one message run at once. ` +
      `Levels for reasoning_effort: ${reasoningEffort.allowed.join(', ')}.`,
  )
}

function parametersOf({ reasoningEffort }: SubagentTool) {
  const { allowed } = reasoningEffort
  const guide = allowed.flatMap((level) => (USES.has(level) ? `${level}: ${USES.get(level)}.` : []))
  const advice = `How hard the child thinks; take the lowest level that will do. ${guide.join(' ')}`
  const omitted = `If omitted: ${reasoningEffort.default}, or the nearest level that the model has.`
  return {
    type: 'object',
    required: ['description', 'prompt'],
    properties: {
      description: { type: 'string', description: 'A label of a few words, shown to the user.' },
      prompt: { type: 'string', description: 'The task, and what to report back.' },
      reasoning_effort: { type: 'string', enum: allowed, description: `${advice} ${omitted}` },
    },
  }
}

export function defineTool(
  row: SubagentTool,
  isFork: boolean,
  delegate: (delegation: Delegation, call: ToolCall) => Promise<string>,
): Tool {
  const sight = isFork
    ? 'The child has read the finished turns of this conversation, but not the current one.'
    : 'The child knows nothing of this conversation, so the prompt must stand alone.'
  return {
    name: row.toolName,
    description: `Hand a task to a child agent at a reasoning effort that you choose, and wait for its answer. ${sight}`,
    parameters: parametersOf(row),
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    execute: async (args, call) => delegate(readArguments(args, row), call),
  }
}
