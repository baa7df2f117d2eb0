import type { Context } from 'hono'
import * as v from 'valibot'
import { describe } from '../faults.ts'
import { tiers } from '../contract/tiers.ts'
import { choice, whole } from '../contract/values.ts'
import type { ErrorReply } from './wire.ts'

export class BadRequest extends Error {
  readonly reply: ErrorReply

  constructor(field: string, complaint: string) {
    super(`${field}: ${complaint}`)
    this.reply = { error: this.message, field }
  }
}

const session = v.optional(v.pipe(v.string(), v.nonEmpty('must not be empty'), v.maxLength(200)))

const fieldsOnly = <T extends v.ObjectEntries>(entries: T) =>
  v.strictObject(entries, (issue) => (issue.expected === 'never' ? 'is not a field of this route' : 'is required'))

export const anyObject = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be a JSON object',
)

export const sessionQuery = v.object({ session })
export const stateQuery = v.object({ session, before: v.optional(whole(0)), limit: v.optional(whole(1, 500), '20') })
export const emptyBody = fieldsOnly({})
export const sessionBody = fieldsOnly({ session })
export const previewBody = fieldsOnly({ session, text: v.string() })

export const modeBody = v.pipe(
  fieldsOnly({
    mode: v.optional(choice(['auto', 'manual'])),
    session,
    pick: v.nullish(choice([...tiers, 'own'])),
    once: v.optional(v.boolean()),
    drop: v.optional(v.boolean()),
  }),
  v.forward(
    v.check(
      ({ mode, pick, drop }) => [mode, pick, drop].some((field) => field !== undefined),
      'is required unless pick or drop is given',
    ),
    ['mode'],
  ),
  v.forward(
    v.check(
      (body) => body.session !== undefined || (!body.pick && !body.drop && !!body.mode),
      'is required with pick or drop',
    ),
    ['session'],
  ),
  v.forward(
    v.check(({ pick, once }) => !once || (pick !== undefined && pick !== 'own'), 'needs a tier or null as pick'),
    ['once'],
  ),
)

export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  throw new BadRequest(v.getDotPath(result.issues[0]) ?? 'body', result.issues[0].message.slice(0, 200))
}

export async function bodyOf<T>(c: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const json = await c.req.json().catch((error) => Promise.reject(new BadRequest('body', describe(error))))
  return parse(schema, parse(anyObject, json))
}
