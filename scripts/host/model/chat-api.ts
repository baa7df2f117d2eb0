// Chat completions: what rc.8 speaks to DeepSeek, and every host to an OpenAI-compatible gateway.
import type { Reply } from './reply.ts'
import type { Piece, Prompt, Usage } from './request.ts'

function piecesOf({ role: wireRole, content, tool_calls = [] }: any): Piece[] {
  const role = wireRole === 'developer' ? 'system' : wireRole
  const parts: any[] = typeof content === 'string' ? [{ text: content }] : (content ?? [])
  return [
    { role, text: parts.map((part) => part.text ?? '').join('') },
    ...parts.filter((part) => part.image_url).map(() => ({ role: 'image', text: '' })),
    ...tool_calls.map((call: any) => ({ role, text: JSON.stringify(call) })),
  ]
}

function readPrompt({ messages, tools = [], reasoning_effort }: any): Prompt {
  return {
    pieces: messages.flatMap(piecesOf),
    tools: tools.map((tool: any) => tool.function),
    effort: reasoning_effort,
  }
}

function wireUsage({ hit, miss, output, reasoning }: Usage, omit: Reply['omit'] = []) {
  if (omit.includes('usage')) return undefined
  const cache = {
    prompt_cache_hit_tokens: hit,
    prompt_cache_miss_tokens: miss,
    prompt_tokens_details: { cached_tokens: hit },
  }
  return {
    prompt_tokens: hit + miss,
    completion_tokens: output,
    total_tokens: hit + miss + output,
    ...(!omit.includes('cache') && cache),
    ...(!omit.includes('reasoning') && { completion_tokens_details: { reasoning_tokens: reasoning } }),
  }
}

function streamOf({ text, tools = [], omit }: Reply, usage: Usage) {
  const head = { id: crypto.randomUUID(), object: 'chat.completion.chunk' }
  const chunk = (delta: object, finish?: string) => ({
    ...head,
    choices: [{ index: 0, delta, finish_reason: finish ?? null }],
  })
  const calls = tools.map(({ name, args }, index) => ({
    index,
    id: `call_${crypto.randomUUID()}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }))
  const chunks = [
    chunk({ role: 'assistant' }),
    usage.reasoning > 0 && chunk({ reasoning_content: 'Scripted reasoning.' }),
    text && chunk({ content: text }),
    calls.length > 0 && chunk({ tool_calls: calls }),
    { ...chunk({}, calls.length > 0 ? 'tool_calls' : 'stop'), usage: wireUsage(usage, omit) },
  ]
  return [...chunks.filter(Boolean).map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`)
}

export const chatApi = { readPrompt, streamOf }
