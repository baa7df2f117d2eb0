import type { IncomingMessage, ServerResponse } from 'node:http'
import { PassThrough, Readable } from 'node:stream'
import { describe } from '../faults.ts'
import type { connect } from '../host/connect.ts'
import type { Parts } from '../host/parts.ts'
import type { Peer } from '../host/types.ts'
import { refusalOf } from './guard.ts'
import { createRoutes, PREFIX } from './routes.ts'

// @hono/node-server would replace the host's global Request and Response.
function toRequest(incoming: IncomingMessage): Request {
  const { url, headersDistinct } = incoming
  // Request throws on TRACE. No route takes either, so both get a 405.
  const method = incoming.method === 'TRACE' ? 'OPTIONS' : incoming.method
  const headers = Object.entries(headersDistinct).map(([name, values]): [string, string] => [name, String(values)])
  // Piped, so that an abandoned body is simply never answered, and the rest of a refused one can be let go.
  const body = method === 'POST' ? Readable.toWeb(incoming.pipe(new PassThrough())) : null
  return new Request(new URL(url ?? '', 'http://plugin'), { method, headers, body, duplex: 'half' } as RequestInit)
}

async function send(reply: Response, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  // Closing the connection instead would reach a client that is still sending before our refusal does.
  incoming.unpipe().resume()
  outgoing.writeHead(reply.status, {
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...Object.fromEntries(reply.headers),
  })
  outgoing.end(await reply.text())
}

/** Mounts the routes, behind the guard, in profiles that have a web server. */
export function serve(parts: Parts, host: ReturnType<typeof connect>): void {
  const { ctx } = parts
  ctx.inject(['webServer'], (scope) => {
    let routes: ReturnType<typeof createRoutes> | undefined

    async function answer(incoming: IncomingMessage, peer?: Peer): Promise<Response> {
      const refusal = refusalOf(ctx, incoming, peer)
      if (refusal) return Response.json({ error: refusal.error }, { status: refusal.status })
      host.language.hint(incoming.headers['accept-language'])
      routes ??= createRoutes(parts, host)
      return routes.fetch(toRequest(incoming))
    }

    async function handler(incoming: IncomingMessage, outgoing: ServerResponse, peer?: Peer) {
      const reply = await answer(incoming, peer).catch((error) =>
        Response.json({ error: describe(error) }, { status: 400 }),
      )
      await send(reply, incoming, outgoing)
    }

    scope.effect(() => scope.webServer.register({ kind: 'prefix', path: PREFIX, auth: 'required', handler }))
  })
}
