import { vi } from 'vitest'

export interface Call {
  method: string
  /** Such as `state` or `history/clear`. */
  route: string
  query: Record<string, string>
  body: any
}

/** Returns a JSON body, a whole Response, or a promise of either. A throw is a network failure. */
export type Handler = (call: Call) => unknown
/** Keyed like `GET state`. */
export type Routes = Record<string, Handler>

export const fail = (status: number, body: object = { error: 'no' }) => Response.json(body, { status })
/** What the host answers for a route that nobody serves. */
export const hostPage = () => new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } })

/** Replaces `fetch`. `routes` may be changed while a test runs. */
export function fakeNetwork(given: Routes) {
  const routes: Routes = { ...given }
  const calls: Call[] = []
  vi.stubGlobal('fetch', async (address: string, { method = 'GET', body }: RequestInit = {}) => {
    // The sub-path fails any address that is not relative to the document.
    const url = new URL(address, 'http://localhost/mounted/')
    const route = url.pathname.replace('/mounted/auto-effort/', '')
    const call = {
      method,
      route,
      query: Object.fromEntries(url.searchParams),
      body: body && JSON.parse(body as string),
    }
    calls.push(call)
    const reply = await (routes[`${method} ${route}`] ?? hostPage)(call)
    return reply instanceof Response ? reply : Response.json(reply)
  })
  return {
    routes,
    calls,
    sent: (key: string) => calls.filter(({ method, route }) => `${method} ${route}` === key),
  }
}

/** A handler that works out each answer at once and delivers it when the test says so. */
export function delayed(handler: Handler) {
  const waiting: (() => void)[] = []
  const route: Handler = (call) => {
    const answer = handler(call)
    const reply = answer instanceof Response ? answer : Response.json(answer)
    return new Promise((resolve) => waiting.push(() => resolve(reply)))
  }
  return { route, waiting }
}
