import { rm } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { CHOICE_KEYS, initialState, type SessionState, stateSchema } from '../policy/state.ts'
import { parseCommented } from './commented-json.ts'
import { replaceJson } from './files.ts'
import { type Reading, readJson, versionOne } from './read-json.ts'

const { pick, once, own } = stateSchema.entries
const workingMemory = Object.entries(stateSchema.entries).map(([key, schema]) => [
  key,
  v.fallback(schema, initialState[key as keyof SessionState]),
])

/** Only the user's choices are promised. A field of working memory that no longer fits starts afresh. */
const stateFile = v.object({ ...Object.fromEntries(workingMemory), version: versionOne, pick, once, own })

export const readState = (path: string) => readJson(path, stateFile) as Reading<SessionState>

/** Edits a state on disk. A file that is left with nothing goes, as does a copy or a damaged one, which may hold text. */
export async function rewriteState(path: string, edit: (state: SessionState) => SessionState): Promise<void> {
  const { value, text = '', trouble, isRefused } = path.endsWith('.json') ? readState(path) : {}
  if (isRefused) throw trouble
  const next = value ? edit(value) : initialState
  if (isDeepStrictEqual(next, initialState)) await rm(path, { force: true })
  else if (!isDeepStrictEqual(next, parseCommented(text))) await replaceJson(path, next)
}

/** What we and another host have each changed since `base`. The host that runs a turn keeps its working memory. */
export function merged(
  base: SessionState,
  ours: SessionState,
  theirs: SessionState,
  isRunningHere: boolean,
): SessionState {
  function valueOf(key: keyof SessionState) {
    const [byUs, byThem] = [ours, theirs].map((state) => !isDeepStrictEqual(state[key], base[key]))
    if (!byThem) return ours[key]
    // An own effort that we learnt meanwhile may be one of ours that the host fed back.
    if (key === 'own') return { ...ours.own, ...theirs.own }
    if (CHOICE_KEYS.some((choice) => choice === key)) return byUs ? (ours[key] ?? theirs[key]) : theirs[key]
    return byUs || isRunningHere ? ours[key] : theirs[key]
  }
  return Object.fromEntries(
    (Object.keys(ours) as (keyof SessionState)[]).map((key) => [key, valueOf(key)]),
  ) as SessionState
}
