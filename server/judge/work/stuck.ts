import * as v from 'valibot'
import type { Action } from './action.ts'

export const troubleSchema = v.object({
  /** Calls that failed in a row. */
  inARow: v.number(),
  /** For each failed call, those of its attempts that have not worked since. */
  open: v.array(v.array(v.array(v.string()))),
  /** The latest calls: how often each was made since anything new was, and in which step last. */
  recent: v.array(v.object({ signature: v.string(), times: v.number(), step: v.number() })),
})

export type Trouble = v.InferOutput<typeof troubleSchema>

export interface Stuck {
  reason: 'failing-check' | 'failing-calls' | 'repeating'
  count: number
}

export const noTrouble: Trouble = { inARow: 0, open: [], recent: [] }

/** `escalateAfter` goes up to 100. */
const MAX_OPEN = 200
/** The longest loop of calls that is noticed. */
const MAX_LOOP = 4
/** The host itself warns the model at its third identical call, so a rise waits for the fourth. */
const MIN_REPEATS = 3

const covers = (wide: string[], narrow: string[]) => wide.every((word) => narrow.includes(word))
const isSameCheck = (a: string[], b: string[]) => covers(a, b) || covers(b, a)

function openAfter({ open }: Trouble, { outcome, attempts }: Action): Trouble['open'] {
  if (outcome === 'neither' || attempts.length === 0) return open
  if (outcome === 'failed') return [...open, attempts].slice(-MAX_OPEN)
  return open
    .map((failed) => failed.filter((attempt) => !attempts.some((passed) => covers(passed, attempt))))
    .filter((failed) => failed.length > 0)
}

/** Anything new, be it an edit, a wait or another result, starts every count again. */
function recentAfter({ recent }: Trouble, { signature, step }: Action): Trouble['recent'] {
  if (signature === null) return []
  if (!recent.some((call) => call.signature === signature))
    return [...recent.map((call) => ({ ...call, times: 1 })), { signature, times: 1, step }].slice(-MAX_LOOP)
  return recent.map((call) =>
    call.signature === signature && call.step !== step ? { signature, times: call.times + 1, step } : call,
  )
}

export const noteTrouble = (trouble: Trouble, action: Action): Trouble => ({
  inARow: { failed: trouble.inARow + 1, worked: 0, neither: trouble.inARow }[action.outcome],
  open: openAfter(trouble, action),
  recent: recentAfter(trouble, action),
})

function failuresOf({ open }: Trouble, attempt: string[]): number {
  return open.filter((failed) => failed.some((other) => isSameCheck(attempt, other))).length
}

/** `trouble` already holds `action`. */
export function stuckBy(trouble: Trouble, action: Action, limit: number): Stuck | null {
  if (action.outcome === 'failed') {
    const count = Math.max(0, ...action.attempts.map((attempt) => failuresOf(trouble, attempt)))
    if (count >= limit && action.purpose === 'check') return { reason: 'failing-check', count }
    if (trouble.inARow >= limit) return { reason: 'failing-calls', count: trouble.inARow }
    if (count >= limit) return { reason: 'repeating', count }
  }
  const times = trouble.recent.find(({ signature }) => signature === action.signature)?.times ?? 0
  const allowed = Math.max(limit, MIN_REPEATS) * (action.isOutputKnown ? 1 : 2)
  return times > allowed ? { reason: 'repeating', count: times } : null
}
