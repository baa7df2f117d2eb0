import { judgeConversation } from '../../../server/judge/index.ts'
import { levelOf } from './cache.ts'
import type { ModelRequest } from './request.ts'

export interface Reply {
  text?: string
  /** Called at once, in one assistant message. */
  tools?: { name: string; args: object }[]
  /** An HTTP error. The host retries 429 and 5xx. */
  status?: number
  /** The message of that error. */
  error?: string
  /** Report the prompt as this many tokens; the conversation grows on from there. */
  contextTokens?: number
  /** The output at `high`; other efforts scale it. */
  outputTokens?: number
  /** Counts to leave out of the usage, or `usage` for all of it. */
  omit?: ('cache' | 'reasoning' | 'usage')[]
}

const OUTPUT_AT_HIGH = 600
const OUTPUT_SCALE: Record<string, number> = {
  off: 0.25,
  minimal: 0.35,
  low: 0.5,
  medium: 0.75,
  high: 1,
  xhigh: 1.35,
  max: 1.7,
}

/** Whatever exceeds the output at `off` is reasoning. */
export function outputOf(request: ModelRequest, atHigh = OUTPUT_AT_HIGH) {
  const output = Math.round(atHigh * (OUTPUT_SCALE[levelOf(request)] ?? 1))
  return { output, reasoning: output - Math.round(atHigh * OUTPUT_SCALE.off!) }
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
    : 'To see the cache hold an effort, pretend a long conversation with `Find the intermittent deadlock in production, context 200k`, then say thanks.'
  return `I am a scripted model and give no real answers. Effort received by ${model}: **${effort ?? 'none'}**.\n\n${context}`
}

/** Having no mind of its own, the scripted model rates a message as the local judge does. */
function opinionOn({ text }: ModelRequest) {
  const { previousMessage, message } = JSON.parse(text)
  const turns = [previousMessage, message].filter((typed) => typed !== undefined)
  return judgeConversation(turns.map((typed) => ({ text: typed }))).at(-1)?.tier
}

export function defaultReply(request: ModelRequest): Reply {
  if (request.kind === 'title') return { text: /"text":"([^"\\]{1,40})/.exec(request.text)?.[1] ?? 'Scripted session' }
  if (request.kind === 'opinion') return { text: opinionOn(request), outputTokens: 4 }
  if (request.kind === 'compaction') return { text: 'A scripted summary of the conversation.' }
  const contextTokens = request.toolResults.length === 0 ? askedContext(request.text) : undefined
  return { text: introduce(request, contextTokens), contextTokens }
}
