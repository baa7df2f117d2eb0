import { randomUUID } from 'node:crypto'
import { levelOf } from './cache.ts'
import type { ModelRequest } from './request.ts'

export interface Reply {
  text?: string
  /** Called at once, in one assistant message. */
  tools?: { name: string; args: object }[]
  /** An HTTP error. The host retries 429 and 5xx. */
  status?: number
  /** Report the prompt as this many tokens; the conversation grows on from there. */
  contextTokens?: number
  /** The output at `high`; other efforts scale it. */
  outputTokens?: number
  /** Counts to leave out of the usage, or `usage` for all of it. */
  omit?: ('cache' | 'reasoning' | 'usage')[]
}

const OUTPUT_AT_HIGH = 600
const OUTPUT_SCALE = { off: 0.25, minimal: 0.35, low: 0.5, medium: 0.75, high: 1, xhigh: 1.35, max: 1.7 }

/** Whatever exceeds the output at `off` is reasoning. */
export function outputOf({ body }: ModelRequest, atHigh = OUTPUT_AT_HIGH) {
  const output = Math.round(atHigh * (OUTPUT_SCALE[levelOf(body)] ?? 1))
  return { output, reasoning: output - Math.round(atHigh * OUTPUT_SCALE.off) }
}

function askedContext(text: string) {
  const [, thousands] = /(?:context|上下文)\s*(\d+)\s*k\b/i.exec(text.normalize('NFKC')) ?? []
  return thousands === undefined ? undefined : Number(thousands) * 1000
}

function introduce({ text, model, effort }: ModelRequest, contextTokens?: number) {
  if (/\p{sc=Han}/u.test(text)) {
    const context = contextTokens
      ? `这段对话现在按 ${contextTokens / 1000}k token 计。`
      : '想看缓存如何影响档位切换：发送 `排查这个偶发的死锁，上下文 200k` 来模拟一段长对话，再说一声“谢谢”。'
    return `我是脚本模拟的模型，不会真正回答问题。${model} 收到的思考强度：**${effort ?? '未指定'}**。\n\n${context}`
  }
  const context = contextTokens
    ? `This conversation now counts as ${contextTokens / 1000}k tokens.`
    : 'To see the cache hold an effort, pretend a long conversation with `Find the intermittent deadlock, context 200k`, then say thanks.'
  return `I am a scripted model and give no real answers. Effort received by ${model}: **${effort ?? 'none'}**.\n\n${context}`
}

export function defaultReply(request: ModelRequest): Reply {
  if (request.kind === 'title') return { text: /"text":"([^"\\]{1,40})/.exec(request.text)?.[1] ?? 'Scripted session' }
  if (request.kind === 'compaction') return { text: 'A scripted summary of the conversation.' }
  const contextTokens = request.toolResults.length === 0 ? askedContext(request.text) : undefined
  return { text: introduce(request, contextTokens), contextTokens }
}

function wireUsage({ hit, miss, output, reasoning }: ModelRequest['usage'], omit: Reply['omit'] = []) {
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

function toolCall({ name, args }: Reply['tools'][number], index: number) {
  return { index, id: `call_${randomUUID()}`, type: 'function', function: { name, arguments: JSON.stringify(args) } }
}

/** The reply as the events of a streamed chat completion. */
export function streamOf(request: ModelRequest, { text, tools = [], omit }: Reply) {
  const head = { id: randomUUID(), object: 'chat.completion.chunk', model: request.model }
  const chunk = (delta: object, finish_reason = null) => ({ ...head, choices: [{ index: 0, delta, finish_reason }] })
  const chunks = [
    chunk({ role: 'assistant' }),
    request.usage.reasoning > 0 && chunk({ reasoning_content: 'Scripted reasoning.' }),
    text && chunk({ content: text }),
    tools.length > 0 && chunk({ tool_calls: tools.map(toolCall) }),
    { ...chunk({}, tools.length > 0 ? 'tool_calls' : 'stop'), usage: wireUsage(request.usage, omit) },
  ]
  return [...chunks.filter(Boolean).map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`)
}
