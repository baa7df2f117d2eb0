import type { IncomingMessage } from 'node:http'

export interface Admission {
  /** The host's own verdict: a status refuses and null admits. Undefined if it gives none. */
  verdict: 401 | 403 | null | undefined
  trustedHosts: string[]
}

interface Refusal {
  status: 401 | 403
  error: string
}

const LOOPBACK = /^(localhost|\[::1\]|127(\.\d{1,3}){3})$/

/** Null for a header that holds more than a name and a port. */
function authorityOf(host: string | undefined): URL | null {
  return host && !/[/\\@?#]/.test(host) ? URL.parse(`http://${host}`) : null
}

/** As in the host, an entry without a port admits every port. */
function isTrusted({ host, hostname }: URL, trustedHosts: string[]): boolean {
  const admits = (entry: string) => authorityOf(entry)?.host === (/:\d+$/.test(entry) ? host : hostname)
  return LOOPBACK.test(hostname) || trustedHosts.some(admits)
}

/** The host's own verdict where it gives one; else its rule for `/api`, which it does not apply to plugins. */
function admit(request: IncomingMessage, { verdict, trustedHosts }: Admission): Refusal | undefined {
  if (verdict === null) return undefined
  if (verdict) return { status: verdict, error: 'The host did not admit this request.' }
  const authority = authorityOf(request.headers.host)
  if (!authority || !isTrusted(authority, trustedHosts))
    return { status: 403, error: 'The Host header is neither loopback nor given with --trusted-host.' }
  if (request.headers['sec-fetch-site'] === 'cross-site')
    return { status: 403, error: 'Another site sent this request.' }
  return undefined
}

/** The desktop shell drops Origin, so a missing one passes. */
function isForeignWrite({ method, headers: { origin, host } }: IncomingMessage): boolean {
  if (method === 'GET' || method === 'HEAD' || origin === undefined) return false
  const from = URL.parse(origin)
  return !from || from.host !== URL.parse(`${from.protocol}//${host}`)?.host
}

export function refusalOf(request: IncomingMessage, admission: Admission): Refusal | undefined {
  const foreign: Refusal = { status: 403, error: 'The Origin header does not match this host.' }
  return admit(request, admission) ?? (isForeignWrite(request) ? foreign : undefined)
}
