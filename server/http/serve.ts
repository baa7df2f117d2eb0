import type { IncomingMessage, ServerResponse } from 'node:http'
import { PassThrough, Readable } from 'node:stream'
import { describe } from '../faults.ts'
import { type Admission, refusalOf } from './guard.ts'
import { createRoutes } from './routes.ts'
import type { RouteServices } from './services.ts'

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

/** The routes behind their guard, as a Node handler. */
export function createHandler(services: RouteServices) {
  let routes: ReturnType<typeof createRoutes> | undefined

  async function answer(incoming: IncomingMessage, admission: Admission): Promise<Response> {
    const refusal = refusalOf(incoming, admission)
    if (refusal) return Response.json({ error: refusal.error }, { status: refusal.status })
    services.faults.contain('host', () => services.host.hintLanguage(incoming.headers['accept-language']))
    routes ??= createRoutes(services)
    return routes.fetch(toRequest(incoming))
  }

  return async (incoming: IncomingMessage, outgoing: ServerResponse, admission: Admission): Promise<void> => {
    const reply = await answer(incoming, admission).catch((error) =>
      Response.json({ error: describe(error) }, { status: 400 }),
    )
    await send(reply, incoming, outgoing)
  }
}
