import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context, Peer } from './types.ts'

/** Null admits. Undefined where the host leaves the check to us, as 0.1 does. */
function verdictOn(ctx: Context, request: IncomingMessage, peer: Peer | undefined): 401 | 403 | null | undefined {
  if (peer?.principal) return peer.principal.kind === 'owner' ? null : 403
  const connection = ctx.get('connection')
  return connection?.requestRejection ? (connection.requestRejection(request) ?? null) : undefined
}

const admissionOf = (ctx: Context, request: IncomingMessage, peer?: Peer) => ({
  verdict: verdictOn(ctx, request, peer),
  trustedHosts: ctx.get('webRuntime')?.trustedHosts ?? [],
})

type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  admission: ReturnType<typeof admissionOf>,
) => Promise<void>

/** Only some profiles have a web server. */
export function mountRoutes(ctx: Context, path: string, handle: Handler): void {
  ctx.inject(['webServer'], (scope) => {
    scope.effect(() =>
      scope.webServer.register({
        kind: 'prefix',
        path,
        auth: 'required',
        handler: async (request, response, peer) => handle(request, response, admissionOf(ctx, request, peer)),
      }),
    )
  })
}
