import * as v from 'valibot'
import { type Origin, settingsSchema } from '../../contract/settings-schema.ts'
import type { Problem, Settings } from '../../contract/settings.ts'
import { isAbove } from '../../contract/tiers.ts'
import { problem } from './problems.ts'

/** Values by dotted key. */
export type Flat = Map<string, unknown>

const GROUPS = ['efforts', 'judge']
/** The name under which a config that is not a mapping is reported. */
const WHOLE = 'config'

const orderedPairs = [
  { code: 'order', keys: ['floor', 'ceiling'], isBroken: ({ floor, ceiling }: Settings) => isAbove(floor, ceiling) },
  {
    code: 'score-order',
    keys: ['judge.scoreHigh', 'judge.scoreMax'],
    isBroken: ({ judge }: Settings) => judge.scoreHigh > judge.scoreMax,
  },
]

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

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

export function fieldsOf(origin: Origin) {
  const { entries } = settingsSchema(origin)
  const nested = { ...entries, efforts: entries.efforts.entries, judge: entries.judge.entries }
  return flatten(nested) as Map<string, v.GenericSchema>
}

function overlay(base: Settings, values: Flat): Settings {
  const settings = structuredClone(base)
  for (const [key, value] of values) {
    const [outer, inner] = key.split('.') as ['judge', string?]
    Object.assign(inner ? settings[outer] : settings, { [inner ?? outer]: value })
  }
  return settings
}

function problemOf(issue: v.GenericIssue, key: string, origin: Origin, value: unknown): Problem {
  const [code = '', ...expected] = issue.message.split(' ')
  const facts = { key, origin, code, expected: expected.join(' ') }
  const [row, ...inside] = ['rules', 'subagentTools'].includes(key) ? (issue.path ?? []) : []
  if (!row) return problem(facts, value)
  const field = inside.flatMap((step) => (typeof step.key === 'string' ? [step.key] : [])).join('.')
  return problem({ ...facts, position: Number(row.key) + 1, ...(field && { field }) }, row.value)
}

/** With no `value`, the key stays as it was. */
function readKey(key: string, written: unknown, origin: Origin, schema?: v.GenericSchema) {
  const isGroup = key === WHOLE || GROUPS.includes(key)
  const result = schema && v.safeParse(schema, written, { abortPipeEarly: true })
  if (result?.success) return { value: result.output, problems: [] }
  // YAML reads a key with nothing after it as null.
  if (written === null && (schema || isGroup)) return { problems: [] }
  if (!result) return { problems: [problem({ key, origin, code: isGroup ? 'group' : 'unknown-key' }, written)] }

  const byRow = Map.groupBy(
    result.issues.map((issue) => problemOf(issue, key, origin, written)),
    (each) => each.position,
  )
  const goodRules = key === 'rules' ? [written].flat().filter((_, index) => !byRow.has(index + 1)) : []
  const value = goodRules.length > 0 && !byRow.has(undefined) ? v.parse(schema, goodRules) : undefined
  return { value, problems: Array.from(byRow.values(), ([first]) => first!) }
}

/** Lays what someone wrote over `base`. A value that cannot be used leaves its key as it was, and is named. */
export function applyLayer(base: Settings, written: Flat, origin: Origin) {
  const fields = fieldsOf(origin)
  const read = Array.from(written, ([key, value = null]) => ({ key, ...readKey(key, value, origin, fields.get(key)) }))
  const values: Flat = new Map(read.filter(({ value }) => value !== undefined).map(({ key, value }) => [key, value]))
  const problems = read.flatMap((each) => each.problems)
  for (const { code, keys } of orderedPairs.filter(({ isBroken }) => isBroken(overlay(base, values)))) {
    for (const key of keys.filter((name) => values.has(name))) {
      problems.push(problem({ key, origin, code }, values.get(key)))
      values.delete(key)
    }
  }
  return { settings: overlay(base, values), values, problems }
}
