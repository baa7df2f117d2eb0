import type { IncomingHttpHeaders } from 'node:http'
import { declaredEffort } from './catalog.ts'

export interface Message {
  role: string
  content: string | { type: string; text?: string }[] | null
  tool_calls?: unknown[]
}

export interface ChatBody {
  model: string
  messages: Message[]
  tools?: { function: { name: string; description: string; parameters: unknown } }[]
  thinking?: { type: 'enabled' | 'disabled' }
  reasoning_effort?: string
}

export interface ModelRequest {
  kind: 'turn' | 'title' | 'compaction'
  model: string
  /** As the model declares it, so `max` for the wire's `deep`; `off` with thinking disabled; null when none is named. */
  effort: string | null
  /** The newest user message, the host's injected context aside. */
  text: string
  /** The results of the tools called since that message, oldest first. */
  toolResults: string[]
  /** Only DeepSeek's adapter names the session. */
  session: string | undefined
  body: ChatBody
  /** `performance.now()` on arrival. */
  at: number
  /** What the reply reported, once it has been sent. */
  usage?: { hit: number; miss: number; output: number; reasoning: number }
}

// The host sends its own context with the role `user`, too.
const INJECTED = /^(<system-reminder>|Current runtime context)/

export function textOf({ content }: Message) {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

export function effortOf(body: ChatBody) {
  if (body.thinking?.type === 'disabled') return 'off'
  return body.reasoning_effort === undefined ? null : declaredEffort(body.model, body.reasoning_effort)
}

function kindOf({ messages }: ChatBody): ModelRequest['kind'] {
  if (textOf(messages[0]).startsWith('Create a concise title')) return 'title'
  return textOf(messages.at(-1)).startsWith('You are now acting as a compaction engine') ? 'compaction' : 'turn'
}

export function readRequest(body: ChatBody, headers: IncomingHttpHeaders): ModelRequest {
  const typed = body.messages.findLastIndex((message) => message.role === 'user' && !INJECTED.test(textOf(message)))
  const since = body.messages.slice(typed + 1)
  return {
    kind: kindOf(body),
    model: body.model,
    effort: effortOf(body),
    text: typed < 0 ? '' : textOf(body.messages[typed]),
    toolResults: since.filter((message) => message.role === 'tool').map(textOf),
    session: headers['x-deepseek-harness-session-id']?.toString(),
    body,
    at: performance.now(),
  }
}
