import { opinionPrompt } from '../../../server/judge/opinion.ts'
import { declaredEffort } from './catalog.ts'

/** One piece of a prompt. A call to a tool is an assistant's piece, in JSON. */
export interface Piece {
  role: 'system' | 'user' | 'assistant' | 'tool' | 'image'
  text: string
}

/** A request's content, whichever API it came through. */
export interface Prompt {
  pieces: Piece[]
  tools: { name: string; description: string; parameters: any }[]
  /** As spelt on the wire. */
  effort: string | undefined
}

export interface Usage {
  hit: number
  miss: number
  output: number
  reasoning: number
}

export interface ModelRequest extends Omit<Prompt, 'effort'> {
  kind: 'turn' | 'title' | 'compaction' | 'opinion'
  model: string
  /** As the model declares it, so `max` for the wire's `deep`; `off` with thinking disabled; null when none is named. */
  effort: string | null
  maxTokens: number | undefined
  system: string
  /** The newest user message, the host's injected context aside. */
  text: string
  /** The results of the tools called since that message, oldest first. */
  toolResults: string[]
  /** Only DeepSeek's adapter names the session. */
  session: string | undefined
  /** As it came over the wire. */
  body: any
  /** `performance.now()` on arrival. */
  at: number
  /** What the reply reported, once it has been sent. */
  usage?: Usage
}

// The host sends its own context with the role `user`, too.
const INJECTED =
  /^(<system-reminder>|Current runtime context|Time sampled while preparing|\[model changed:|Your parent agent id is)/

const textsOf = (pieces: Piece[], role: Piece['role']) =>
  pieces.filter((piece) => piece.role === role).map(({ text }) => text)

function kindOf(system: string, text: string): ModelRequest['kind'] {
  if (system.startsWith('Create a concise title')) return 'title'
  if (system === opinionPrompt({ text: '' }, 1).system) return 'opinion'
  return text.startsWith('You are now acting as a compaction engine') ? 'compaction' : 'turn'
}

function effortOf(body: any, onWire: string | undefined) {
  if (body.thinking?.type === 'disabled') return 'off'
  return onWire === undefined ? null : declaredEffort(body.model, onWire)
}

export function readRequest(body: any, { pieces, tools, effort }: Prompt, session?: string): ModelRequest {
  const typed = pieces.findLastIndex(({ role, text }) => role === 'user' && !INJECTED.test(text))
  const [system, text] = [textsOf(pieces, 'system').join('\n'), pieces[typed]?.text ?? '']
  return {
    kind: kindOf(system, text),
    model: body.model,
    effort: effortOf(body, effort),
    maxTokens: body.max_tokens ?? body.max_completion_tokens,
    system,
    text,
    toolResults: textsOf(pieces.slice(typed + 1), 'tool'),
    pieces,
    tools,
    session,
    body,
    at: performance.now(),
  }
}
