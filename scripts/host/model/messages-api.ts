// The Messages API: what 0.2 speaks to DeepSeek.
import type { Reply } from './reply.ts'
import type { Piece, Prompt, Usage } from './request.ts'

function textOf(content: string | any[]) {
  return typeof content === 'string' ? content : content.map((block) => block.text ?? '').join('')
}

function piecesOf({ role, content }: any): Piece[] {
  const blocks: any[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  return blocks.flatMap((block, index): Piece[] => {
    if (block.type === 'tool_result') return [{ role: 'tool', text: textOf(block.content) }]
    if (block.type === 'tool_use') return [{ role, text: JSON.stringify(block) }]
    if (block.type !== 'text') return []
    // The host puts a description of its own before each image.
    return [{ role: blocks[index + 1]?.type === 'image' ? 'image' : role, text: block.text }]
  })
}

function readPrompt({ system = '', messages, tools = [], output_config }: any): Prompt {
  return {
    pieces: [{ role: 'system', text: textOf(system) }, ...messages.flatMap(piecesOf)],
    tools: tools.map(({ name, description, input_schema }: any) => ({ name, description, parameters: input_schema })),
    effort: output_config?.effort,
  }
}

/** This API has no count of reasoning tokens. */
function wireUsage({ hit, miss, output }: Usage, omit: Reply['omit'] = []) {
  if (omit.includes('usage')) return {}
  if (omit.includes('cache')) return { input_tokens: hit + miss, output_tokens: output }
  return { input_tokens: miss, cache_read_input_tokens: hit, output_tokens: output }
}

function blocksOf({ text, tools = [] }: Reply, usage: Usage) {
  return [
    usage.reasoning > 0 && { type: 'thinking', thinking: 'Scripted reasoning.' },
    text && { type: 'text', text },
    ...tools.map(({ name, args }) => ({ type: 'tool_use', id: `call_${crypto.randomUUID()}`, name, input: args })),
  ].filter(Boolean)
}

function streamOf(reply: Reply, usage: Usage) {
  const counts = wireUsage(usage, reply.omit)
  const events = [
    { type: 'message_start', message: { id: crypto.randomUUID(), role: 'assistant', usage: counts } },
    ...blocksOf(reply, usage).flatMap((block, index) => [
      { type: 'content_block_start', index, content_block: block },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: reply.tools?.length ? 'tool_use' : 'end_turn' }, usage: counts },
    { type: 'message_stop' },
  ]
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
}

export const messagesApi = { readPrompt, streamOf }
