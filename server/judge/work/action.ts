import { hash } from 'node:crypto'
import { readOutput } from './output.ts'
import { type Purpose, SEARCH, TEST_RUNNER } from './programs.ts'
import { type Command, commandsOf, mayHideFailure } from './shell.ts'

/** One finished tool call. */
export interface Call {
  /** The request that made it, from 1. */
  step: number
  tool: string
  /** The command, path, pattern or URL; for `job_output`, the job's command. */
  target?: string
  /** An error, a non-zero exit, a time-out or a failed job. */
  failed: boolean
  /** The end of the output, or the error's message. */
  tail?: string
}

/** What a call amounts to. It holds hashes and no text, since parts of it are stored. */
export interface Action {
  step: number
  purpose: Purpose | 'plan' | 'delegate'
  /** `neither` says nothing of how the work is going, like a search that found nothing. */
  outcome: 'worked' | 'failed' | 'neither'
  /** What it tried, each as a set of words. The fewer the words, the wider the attempt: `pytest` covers `pytest a.py`. */
  attempts: string[][]
  /** The same for the same call with the same result; null when that cannot be told. */
  signature: string | null
  /** Without their output, two reads of one file look alike even if they are of different lines. */
  isOutputKnown: boolean
}

type Meaning = Pick<Action, 'purpose' | 'outcome' | 'attempts'>

const SHELL = /^(bash|pwsh|powershell|shell)$/i

const TOOLS: [RegExp, Action['purpose']][] = [
  [/^(read|read_image|grep|glob|ls|web_search|web_fetch|skill|get_goal|cordis_inspect_\w+)$/, 'look'],
  [/^(edit|write|str_replace_editor|apply_patch)$/, 'edit'],
  [/^(todo_write|exit_plan_mode|create_goal)$/, 'plan'],
  [/^(subagent\w*|workflow|ralph)$/, 'delegate'],
  [/^(job_list|job_kill|list_agents|ask_user_question)$/, 'wait'],
]

/** A script is for the first of these that any of its commands is for. */
const PRECEDENCE: Purpose[] = ['check', 'wait', 'run', 'edit', 'chore', 'look', 'status']

/** The host's words for a job that has not ended. */
const STILL_RUNNING = /^started background job|^\[status: (running|stopping)|^\[still running after/im

const digest = (text: string) => hash('sha1', text).slice(0, 6)

/** Without options and numbers, which change from one try to the next. */
function wordsOf({ line }: Command): string[] {
  const words = line.split(' ').flatMap((word) => (word.startsWith('-') ? [] : word.split(/[/\\:]/)))
  const telling = words.filter((word) => !/^(\.*|\d+|run)$/.test(word)).slice(0, 12)
  return [...(TEST_RUNNER.test(line) ? ['test'] : []), ...telling].map(digest)
}

function outcomeOfCheck({ target = '', failed, tail = '' }: Call, purpose: Purpose, isSearched: boolean) {
  if (failed && !isSearched) return 'failed'
  // Any other program may print a report of failures, and still have done its job.
  if (purpose === 'run' && !mayHideFailure(target)) return 'worked'
  const reading = readOutput(tail)
  if (reading === 'failed' || (reading === 'suspect' && mayHideFailure(target))) return 'failed'
  return failed ? 'neither' : 'worked'
}

function meaningOfScript(call: Call): Meaning {
  const { target = '', failed, tail = '' } = call
  if (!failed && (STILL_RUNNING.test(tail) || /[^&]&$/.test(target.trimEnd()))) return waiting
  const commands = commandsOf(target)
  const purpose = PRECEDENCE.find((each) => commands.some((command) => command.purpose === each))
  const attempts = commands.filter((command) => command.purpose === purpose).map(wordsOf)
  // In `npm test | grep FAIL`, exit code 1 means that nothing matched.
  const isSearched = SEARCH.test(commands.at(-1)?.line ?? '')
  if (purpose === 'check' || purpose === 'run')
    return { purpose, attempts, outcome: outcomeOfCheck(call, purpose, isSearched) }
  if (failed && isSearched) return { purpose: purpose ?? 'look', attempts: [], outcome: 'neither' }
  return plainMeaning(call, purpose ?? 'chore')
}

const waiting: Meaning = { purpose: 'wait', outcome: 'neither', attempts: [] }

function plainMeaning({ tool, target, failed }: Call, purpose: Action['purpose']): Meaning {
  if (purpose === 'wait') return waiting
  if (purpose === 'look' || purpose === 'status')
    return { purpose, outcome: failed ? 'neither' : 'worked', attempts: [] }
  const attempts = target ? [[digest(purpose === 'edit' ? target : `${tool} ${target}`)]] : []
  return { purpose, outcome: failed ? 'failed' : 'worked', attempts }
}

/** Reading a job's output counts as its command once the job has ended, and as waiting until then. */
function meaningOfJob(call: Call): Meaning {
  const { target, failed, tail = '' } = call
  const hasEnded = failed || /^\[status: completed/m.test(tail) || ['failed', 'passed'].includes(readOutput(tail))
  if (!hasEnded) return waiting
  const meaning = meaningOfScript({ ...call, target: target || 'job' })
  return failed && meaning.purpose === 'wait' ? plainMeaning(call, 'run') : meaning
}

function meaningOf(call: Call): Meaning {
  const tool = call.tool.toLowerCase()
  if (tool === 'job_output') return meaningOfJob(call)
  if (SHELL.test(tool)) return meaningOfScript(call)
  return plainMeaning(call, TOOLS.find(([names]) => names.test(tool))?.[1] ?? 'run')
}

/** Edits of one file differ in ways that a call does not show, and waiting is meant to be repeated. */
function signatureOf({ tool, target, tail }: Call, { purpose }: Meaning): string | null {
  if (!target || purpose === 'edit' || purpose === 'wait' || tool === 'job_output') return null
  // A check prints a new duration each time.
  return digest([tool, target, tail?.replace(/[\d.]+ ?m?s\b/g, '')].join('\n'))
}

export function actionOf(call: Call): Action {
  const meaning = meaningOf(call)
  const isOutputKnown = call.tail !== undefined || call.failed || SHELL.test(call.tool)
  return { step: call.step, ...meaning, signature: signatureOf(call, meaning), isOutputKnown }
}
