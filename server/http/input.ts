import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import * as v from 'valibot'
import { describe, Trouble } from '../faults.ts'
import { tiers } from '../contract/tiers.ts'
import { choice, whole } from '../contract/values.ts'
import type { ErrorReply } from '../contract/routes.ts'

const MAX_DEPTH = 32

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
export const previewBody = fieldsOnly({
  session,
  text: v.string(),
  inSavedMode: v.optional(v.boolean()),
  hasImage: v.optional(v.boolean()),
})

export const modeBody = v.pipe(
  fieldsOnly({
    mode: v.optional(choice(['auto', 'manual'])),
    session,
    pick: v.nullish(choice([...tiers, 'own'])),
    once: v.optional(v.boolean()),
    drop: v.optional(v.boolean()),
    hurry: v.optional(v.boolean()),
  }),
  v.forward(
    v.check(
      ({ mode, pick, drop, hurry }) => [mode, pick, drop, hurry].some((field) => field !== undefined),
      'is required unless pick, drop or hurry is given',
    ),
    ['mode'],
  ),
  v.forward(
    v.check(
      (body) => body.session !== undefined || (!body.pick && !body.drop && !body.hurry && !!body.mode),
      'is required with pick, drop or hurry',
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

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1)))

export async function bodyOf<T>(c: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const json = await c.req
    .arrayBuffer()
    .then((bytes): unknown => JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)))
    .catch((error) => Promise.reject(new BadRequest('body', describe(error))))
  if (isDeeperThan(json, MAX_DEPTH)) throw new BadRequest('body', `is nested more than ${MAX_DEPTH} deep`)
  return parse(schema, parse(anyObject, json))
}

/** Only JSON is taken: a page of another site cannot send that without asking first. */
export function jsonUpTo(kilobytes: number): MiddlewareHandler {
  const { message: error, phrase } = new Trouble('trouble.tooLarge', { kilobytes })
  const limit = bodyLimit({ maxSize: kilobytes * 1024, onError: (c) => c.json({ error, phrase }, 413) })
  return async (c, next) =>
    /^application\/json\s*(;|$)/i.test(c.req.header('content-type') ?? '')
      ? limit(c, next)
      : c.json({ error: 'The Content-Type must be application/json.' }, 415)
}
