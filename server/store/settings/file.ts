import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { hasKey, withKey } from '../commented-json.ts'
import { versionOne } from '../read-json.ts'
import { type Flat, isMapping } from './layer.ts'

/** Every later release must open what this accepts. */
export const settingsFile = v.pipe(
  v.custom(isMapping),
  v.looseObject({ version: versionOne, settings: v.optional(v.custom<object>(isMapping), {}) }),
)

/** A key is changed where the user wrote it: `judge.scoreMax` may stand inside `judge`. */
function withSetting(text: string, key: string, value: unknown): string {
  const dotted = ['settings', key]
  const places = [dotted, ['settings', ...key.split('.')]].filter((path) => hasKey(text, path))
  return (places.length > 0 ? places : [dotted]).reduce((edited, path) => withKey(edited, path, value), text)
}

/** The file's text with the keys that differ changed, and its comments and other keys as they were. */
export function withSettings(text: string, before: Flat, after: Flat): string {
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => !isDeepStrictEqual(before.get(key), after.get(key)),
  )
  const updated = changed.reduce((edited, key) => withSetting(edited, key, after.get(key)), text || '{}\n')
  return withKey(updated, ['version'], 1)
}
