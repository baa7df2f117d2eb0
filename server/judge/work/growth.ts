import * as v from 'valibot'
import type { Action } from './action.ts'

export const sizeSchema = v.object({
  /** Hashes of the files edited. */
  files: v.array(v.string()),
  /** The steps that did anything but wait. */
  steps: v.array(v.number()),
  /** The calls that read, searched or delegated. */
  looks: v.number(),
})

export type Size = v.InferOutput<typeof sizeSchema>

export interface Growth {
  reason: 'edits' | 'plan' | 'investigation' | 'long'
  count: number
}

export const noSize: Size = { files: [], steps: [], looks: 0 }

/** A low turn that reaches one of these has outgrown its tier. Tuned with `npm run eval:work`. */
const LIMITS = { files: 3, looks: 6, steps: 12 }

/** Nothing past the limit is needed, so the stored lists stay short. */
const including = <T>(list: T[], items: T[], limit: number) => [...new Set([...list, ...items])].slice(0, limit)

export function noteSize({ files, steps, looks }: Size, { step, purpose, outcome, attempts }: Action): Size {
  const isInvestigating = purpose === 'delegate' || (purpose === 'look' && outcome === 'worked')
  return {
    files: including(files, purpose === 'edit' && outcome === 'worked' ? attempts.flat() : [], LIMITS.files),
    steps: including(steps, purpose === 'wait' ? [] : [step], LIMITS.steps),
    looks: isInvestigating ? looks + 1 : looks,
  }
}

/** `size` already holds `action`. */
export function growthBy({ files, steps, looks }: Size, action: Action): Growth | null {
  if (action.purpose === 'plan') return { reason: 'plan', count: 1 }
  if (files.length >= LIMITS.files) return { reason: 'edits', count: files.length }
  if (looks >= LIMITS.looks) return { reason: 'investigation', count: looks }
  return steps.length >= LIMITS.steps ? { reason: 'long', count: action.step } : null
}
