import * as v from 'valibot'
import type { EventOf, SessionEvent } from '../../policy/events.ts'
import type { Services } from '../services.ts'
import type { Agent, LogEntry, Session, ToolCall, ToolResult } from '../types.ts'
import { textOf } from './messages.ts'

const TAIL_LENGTH = 2000
const STOPPED = /^(ABORTED|ASK_CANCELLED|ASK_ABORTED|FS_SANDBOX_DENIED)/
const REFUSED = /^(the user (rejected|chose|dismissed)|approval for tool)|requires approval/i
const TARGET_KEYS = ['file_path', 'command', 'pattern', 'path', 'include', 'url', 'query']

const questions = v.object({
  questions: v.array(
    v.object({
      id: v.string(),
      question: v.string(),
      options: v.optional(v.array(v.object({ label: v.string(), description: v.optional(v.string()) }))),
    }),
  ),
})

/** What the user chose or wrote in a question card, or the plan that they approved. */
function cardAnswerIn(
  { name, arguments: args }: ToolCall,
  { value }: ToolResult,
): EventOf<'card-answered'> | undefined {
  const type = 'card-answered'
  if (name === 'exit_plan_mode' && value?.approved)
    return { type, kind: 'approved-plan', question: '', text: String(args?.plan) }
  if (name !== 'ask_user_question' || !value?.answers || !v.is(questions, args)) return undefined
  const parts = value.answers.flatMap(({ id, selected, custom }) => {
    const chosen = args.questions
      .find((each) => each.id === id)
      ?.options?.filter(({ label }) => selected.includes(label))
    return [...selected, ...(chosen ?? []).map(({ description }) => description), custom]
  })
  const text = parts.filter(Boolean).join('\n')
  return text
    ? { type, kind: 'answer', question: args.questions.map(({ question }) => question).join('\n'), text }
    : undefined
}

/** A shell reports a failed command as a result, not an error. On 0.2 one that times out is `promoted` to a job. */
function hasFailed({ isError, value }: ToolResult, tail: string): boolean {
  if (isError || value?.timedOut || value?.kind === 'promoted' || value?.job?.status === 'failed') return true
  if (value?.exitCode !== undefined) return value.exitCode !== 0
  if (value?.job) return /exit code: [1-9]/.test(value.job.detail ?? '')
  // The `minimal` preset's shell says how a command ended in its text only.
  return /^Your command timed out|exit code:? [1-9]\d*\]\s*$/.test(tail)
}

function callOf({ name, arguments: args }: ToolCall, result: ToolResult): EventOf<'tool-ended'>['call'] {
  const tail = (result.error?.message ?? textOf(result.content)).slice(-TAIL_LENGTH)
  const failed = hasFailed(result, tail)
  if (name === 'str_replace_editor')
    return { tool: args?.command === 'view' ? 'read' : 'edit', target: String(args?.path), failed, tail }
  if (name === 'todo_write' && Array.isArray(args?.todos))
    return { tool: name, failed, tail: args.todos.map((todo) => JSON.stringify(todo)).join('\n') }
  const named = TARGET_KEYS.map((key) => args?.[key]).filter((each) => typeof each === 'string')
  return { tool: name, target: result.value?.job?.label ?? (named.join(' ') || undefined), failed, tail }
}

/** Turns tool results into evidence for the turn. */
export function followTools({ sessions }: Pick<Services, 'sessions'>) {
  /** By approval id: the calls that were put to the user and have not been allowed. */
  const unapproved = new WeakMap<Session, Map<string, string | undefined>>()
  /** A finished job reads the same each time that the model asks for it. */
  const finishedJobs = new WeakMap<Session, Set<string>>()

  /** A stop or a refusal says nothing about the work. */
  function wasCalledOff(session: Session, { callId, signal }: ToolCall, { error, value }: ToolResult): boolean {
    if (signal.aborted || value?.sandbox?.denied || STOPPED.test(error?.info?.code ?? '')) return true
    return REFUSED.test(error?.message ?? '') || [...(unapproved.get(session)?.values() ?? [])].includes(callId)
  }

  function isOldNews(session: Session, { value }: ToolResult): boolean {
    if (value?.job?.finishedAt === undefined) return false
    const seen = finishedJobs.get(session) ?? new Set()
    return seen.has(value.job.id) || !finishedJobs.set(session, seen.add(value.job.id))
  }

  function eventOf(session: Session, call: ToolCall, result: ToolResult): SessionEvent | undefined {
    // The model's code wraps its calls in one more, whose success would hide their failures.
    if (call.name === 'run_code' && !result.isError) return undefined
    if (wasCalledOff(session, call, result) || isOldNews(session, result)) return undefined
    return cardAnswerIn(call, result) ?? { type: 'tool-ended', call: callOf(call, result) }
  }

  return {
    onLogEntry(session: Session, entry: LogEntry): void {
      if (entry.type === 'approval/asked')
        unapproved.set(session, new Map(unapproved.get(session)).set(entry.data.id, entry.data.callId))
      if (entry.type === 'approval/decided' && entry.data.outcome.startsWith('allowed'))
        unapproved.get(session)?.delete(entry.data.id)
      if (entry.type === 'turn/end') unapproved.delete(session)
    },

    onResult({ session }: Agent, call: ToolCall, result: ToolResult): void {
      const event = eventOf(session, call, result)
      if (event) sessions.dispatch(session.id, event)
    },
  }
}
