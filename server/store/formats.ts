import * as v from 'valibot'
import { initialState, type SessionState, stateSchema } from '../policy/state.ts'
import { choice, whole } from '../contract/values.ts'

// The JSON files, as docs/files.md promises them. Every later release must open what these accept.

const version = v.pipe(
  v.optional(whole(1, 1), 1),
  v.transform(() => 1 as const),
)

/** dsh-auto-effort 1.0 wrote this one, so it has no version. */
export const modeFile = v.object({ mode: choice(['auto', 'manual']), updatedAt: v.fallback(v.number(), 0) })

export const settingsFile = v.object({ version, settings: v.record(v.string(), v.unknown()) })

const { pick, once, own } = stateSchema.entries
const workingMemory = Object.entries(stateSchema.entries).map(([key, schema]) => [
  key,
  v.fallback(schema, initialState[key as keyof SessionState]),
])

/**
 * Only the user's choices are promised. The rest changes with the judge and the policy, so a field of it that no
 * longer fits starts afresh, and takes no choice with it.
 */
export const stateFile = v.object({
  ...Object.fromEntries(workingMemory),
  version,
  pick,
  once,
  own,
}) as v.GenericSchema as v.GenericSchema<unknown, SessionState>
