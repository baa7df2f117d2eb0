import { describeDetail } from '../locale/explain.ts'
import type { Translate } from '../locale/index.ts'
import { describeProblem } from '../locale/store/problems.ts'
import { type ErrorReply, PREVIEW_BYTES } from '../server/contract/routes.ts'

export interface Failure extends ErrorReply {
  ok: false
  /** `offline`: our routes did not answer. `refused`: the guard said no. `rejected`: any other 4xx or 5xx. */
  kind: 'offline' | 'refused' | 'too-large' | 'rejected'
  status: number
}

export type Reply<T> = { ok: true; value: T } | Failure
export type Params = Record<string, string | number | undefined>

const TIMEOUT_MS = 20_000
/** Browsers refuse `keepalive` once 64 KiB of such bodies are under way. */
const KEEPALIVE_BYTES = 16 * 1024

const failure = (kind: Failure['kind'], status = 0): Failure => ({ ok: false, kind, status, error: '' })

async function read<T>(response: Response): Promise<Reply<T>> {
  const { status, ok, headers } = response
  if (status === 401 || status === 403) return failure('refused', status)
  // Without our routes the host answers with its own page or a 404 or 405; a proxy in front of it, with a 502 to 504.
  if (!headers.get('content-type')?.includes('json')) return failure(status === 500 ? 'rejected' : 'offline', status)
  const body = await response.json()
  return ok ? { ok, value: body } : { ...failure(status === 413 ? 'too-large' : 'rejected', status), ...body }
}

async function call<T>(path: string, init?: RequestInit): Promise<Reply<T>> {
  try {
    // No leading slash: the host may be mounted under a sub-path.
    return await read<T>(await fetch(`auto-effort/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }))
  } catch {
    return failure('offline')
  }
}

export function pathOf(route: string, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]))
  return given.length > 0 ? `${route}?${new URLSearchParams(given)}` : route
}

export const statePath = (session?: string): string => pathOf('state', session ? { session } : { limit: 1 })

/** Never rejects. */
export const get = <T>(route: string, params?: Params): Promise<Reply<T>> => call(pathOf(route, params))

/** Never rejects. A small body still arrives when the page is closed straight afterwards. */
export async function post<T>(route: string, value: object): Promise<Reply<T>> {
  const body = JSON.stringify(value)
  const { size } = new Blob([body])
  // No route takes more than the preview does.
  if (size > PREVIEW_BYTES) return failure('too-large', 413)
  const headers = { 'content-type': 'application/json' }
  return call(route, { method: 'POST', headers, body, keepalive: size < KEEPALIVE_BYTES })
}

/** The cause in the user's language, and what to do about it. */
export function describeFailure(t: Translate, { kind, status, error, phrase, problems }: Failure): string {
  if (problems?.[0]) return describeProblem(t, problems[0])
  if (kind === 'offline' || kind === 'refused') return t(`link.${kind}Help`)
  if (kind === 'too-large' && !phrase) return t('link.tooLarge')
  const detail = describeDetail(t, { detail: error, phrase })
  return phrase ? detail : t(detail ? 'link.errorDetail' : 'link.errorStatus', { status, detail })
}
