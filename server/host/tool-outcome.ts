import * as v from 'valibot'
import { textOf } from './messages.ts'
import type { LogEntry, Session, ToolCall, ToolResult } from './types.ts'

/** `neither` leaves a run of failures as it is: a stop, a refusal or an empty search says nothing of the work. */
export type ToolOutcome = 'worked' | 'failed' | 'neither'

const STOPPED = /^(ABORTED|ASK_CANCELLED|ASK_ABORTED|FS_SANDBOX_DENIED)/
const REFUSED = /^(the user (rejected|chose|dismissed)|approval for tool)|requires approval/i
/** The host's grep tool reports it as an error when no file passes its filter. */
const NOTHING_SEARCHED = /No files were searched/
/** These exit with 1 to say "nothing found" or "they differ". */
const SEARCH =
  /^(?:\w+=\S* +)*(?:xargs +)?(?:git +)?(?:[ef]?grep|rg|ag|ack|pgrep|which|diff|cmp|test|\[|command -v|findstr)\s/
const QUOTED = /"[^"]*"|'[^']*'/g

const shellCall = v.object({ command: v.string() })

const isExcused = ({ info, message }: ToolResult['error'] = { message: '' }) =>
  STOPPED.test(info?.code ?? '') || REFUSED.test(message) || NOTHING_SEARCHED.test(message)

function foundNothing({ arguments: args }: ToolCall): boolean {
  if (!v.is(shellCall, args)) return false
  const commands = args.command.slice(-2000).replace(QUOTED, 'text').trim()
  return SEARCH.test(
    commands
      .split(/\|\|?|&&|[;\n]/)
      .at(-1)!
      .trimStart(),
  )
}

/** The `minimal` preset's shell says how a command ended in its text only. */
function endOf({ value, content }: ToolResult) {
  if (value?.exitCode !== undefined) return value
  const text = textOf(content)
  const exitCode = Number(/\[exit code: (\d+)\]\s*$/.exec(text.slice(-40))?.[1] ?? 0)
  return { exitCode, timedOut: text.startsWith('Your command timed out') }
}

export function createToolOutcomes() {
  /** By approval id: the calls that were put to the user and have not been allowed. */
  const asked = new WeakMap<Session, Map<string, string | undefined>>()

  function follow(session: Session, entry: LogEntry): void {
    if (entry.type === 'approval/asked')
      asked.set(session, new Map(asked.get(session)).set(entry.data.id, entry.data.callId))
    if (entry.type === 'approval/decided' && entry.data.outcome.startsWith('allowed'))
      asked.get(session)?.delete(entry.data.id)
    if (entry.type === 'turn/end') asked.delete(session)
  }

  function outcomeOf(session: Session, call: ToolCall, result: ToolResult): ToolOutcome {
    const { isError, error, value } = result
    const wasRefused = [...(asked.get(session)?.values() ?? [])].includes(call.callId) || value?.sandbox?.denied
    if (wasRefused || call.signal.aborted) return 'neither'
    if (isError) return isExcused(error) ? 'neither' : 'failed'
    const { exitCode, timedOut } = endOf(result)
    if (timedOut) return 'failed'
    if (exitCode === 1 && foundNothing(call)) return 'neither'
    return exitCode === 0 ? 'worked' : 'failed'
  }

  return { follow, outcomeOf }
}
