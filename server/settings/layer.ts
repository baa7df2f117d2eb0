import * as v from 'valibot'
import { isAbove } from '../contract/tiers.ts'
import { type Field, fields } from './fields.ts'
import { problem } from './problems.ts'
import type { Problem, Settings } from '../contract/settings.ts'

/** Values by dotted key. */
export type Flat = Map<string, unknown>
type Origin = Problem['origin']

const GROUPS = ['efforts', 'judge']
/** The name under which a config that is not a mapping is reported. */
const WHOLE = 'config'

const ordered = [
  { keys: ['floor', 'ceiling'], broken: ({ floor, ceiling }: Settings) => isAbove(floor, ceiling) },
  { keys: ['judge.scoreHigh', 'judge.scoreMax'], broken: ({ judge }: Settings) => judge.scoreHigh > judge.scoreMax },
]

const isMapping = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value)

export function flatten(written: unknown): Flat {
  if (!isMapping(written)) return new Map([[WHOLE, written]])
  return new Map(
    Object.entries(written).flatMap(([key, value]): [string, unknown][] =>
      GROUPS.includes(key) && isMapping(value)
        ? Object.entries(value).map(([inner, item]) => [`${key}.${inner}`, item])
        : [[key, value]],
    ),
  )
}

function overlay(base: Settings, values: Flat): Settings {
  const settings = structuredClone(base)
  for (const [key, value] of values) {
    const [outer, inner] = key.split('.') as ['judge', string?]
    Object.assign(inner ? settings[outer] : settings, { [inner ?? outer]: value })
  }
  return settings
}

function expectation({ code, expected }: Field, [issue]: [v.GenericIssue, ...unknown[]]): string {
  return code === 'tools' ? [v.getDotPath(issue), issue.message].filter(Boolean).join(': ') : expected
}

function parse(written: Flat, origin: Origin) {
  const values: Flat = new Map()
  const problems: Problem[] = []
  for (const [key, value = null] of written) {
    const field = fields.get(key)
    const isGroup = key === WHOLE || GROUPS.includes(key)
    const result = field && v.safeParse((origin === 'config' && field.inConfig) || field.schema, value)
    if (result?.success) values.set(key, result.output)
    // YAML reads a key with nothing after it as null.
    else if (value === null && (field || isGroup)) continue
    else if (field && result)
      problems.push(problem({ key, origin, code: field.code, expected: expectation(field, result.issues) }, value))
    else problems.push(problem({ key, origin, code: isGroup ? 'group' : 'unknown-key', expected: '' }, value))
  }
  return { values, problems }
}

/** Lays what someone wrote over `base`. A value that cannot be used leaves its key as it was, and is named. */
export function applyLayer(base: Settings, written: Flat, origin: Origin) {
  const { values, problems } = parse(written, origin)
  const proposed = overlay(base, values)
  for (const { keys } of ordered.filter(({ broken }) => broken(proposed))) {
    for (const key of keys.filter((name) => values.has(name))) {
      const expected = keys.filter((other) => other !== key).join()
      problems.push(problem({ key, origin, code: 'order', expected }, values.get(key)))
      values.delete(key)
    }
  }
  return { settings: overlay(base, values), values, problems }
}
