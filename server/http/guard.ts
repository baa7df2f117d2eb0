import type { IncomingMessage } from 'node:http'
import type { Context, Peer } from '../host/types.ts'

export interface Refusal {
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
function admit(ctx: Context, request: IncomingMessage, peer: Peer | undefined): Refusal | undefined {
  if (peer?.principal)
    return peer.principal.kind === 'owner'
      ? undefined
      : { status: 403, error: 'Only the owner of this host may do this.' }
  const connection = ctx.get('connection')
  if (connection?.requestRejection) {
    const status = connection.requestRejection(request)
    return status && { status, error: 'The host did not admit this request.' }
  }
  const authority = authorityOf(request.headers.host)
  if (!authority || !isTrusted(authority, ctx.get('webRuntime')?.trustedHosts ?? []))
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

export function refusalOf(ctx: Context, request: IncomingMessage, peer?: Peer): Refusal | undefined {
  const foreign: Refusal = { status: 403, error: 'The Origin header does not match this host.' }
  return admit(ctx, request, peer) ?? (isForeignWrite(request) ? foreign : undefined)
}
