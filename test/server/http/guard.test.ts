import { describe, expect, it } from 'vitest'
import { mountRoutes } from '../../../server/host/web.ts'
import { refusalOf } from '../../../server/http/guard.ts'

// The rule for a host without admission of its own is tested on the real one, in test/e2e/routes.test.ts.

/** Passes a request through the host's side and our guard. */
function statusOf({ services = {}, method = 'GET', headers = {}, peer = undefined }) {
  const request = { method, headers: { host: 'dsh.test:3080', ...headers } }
  const webServer = { register: ({ handler }) => handler(request, undefined, peer) }
  const ctx = { get: (name) => services[name], inject: (_, mount) => mount({ webServer, effect: (start) => start() }) }
  let status
  mountRoutes(ctx, '/path', async (incoming, _, admission) => (status = refusalOf(incoming, admission)?.status ?? 200))
  return status
}

const owner = { principal: { kind: 'owner' } }
const answering = (status?: number) => ({ connection: { requestRejection: () => status } })

describe('on a host that admits peers itself', () => {
  it('lets the owner in under any name, and nobody else even on loopback', () => {
    expect(statusOf({ peer: owner })).toBe(200)
    expect(statusOf({ peer: { principal: { kind: 'guest' } }, headers: { host: 'localhost' } })).toBe(403)
  })
})

describe('on a host that judges requests for plugins', () => {
  it('obeys it both ways', () => {
    expect(statusOf({ services: answering() })).toBe(200)
    for (const status of [401, 403])
      expect(statusOf({ services: answering(status), headers: { host: 'localhost' } })).toBe(status)
  })
})

describe.each([
  ['its peer', { peer: owner }],
  ['its verdict', { services: answering() }],
])('a write that the host admitted by %s', (_, admitted) => {
  it.each([
    [undefined, 'dsh.test:3080', 200],
    ['http://dsh.test:3080', 'DSH.test:3080', 200],
    ['https://dsh.test', 'dsh.test:443', 200],
    ['http://dsh.test:3081', 'dsh.test:3080', 403],
    ['http://other.test:3080', 'dsh.test:3080', 403],
    ['null', 'dsh.test:3080', 403],
  ])('from the Origin %s to %s gets %i', (origin, host, status) => {
    expect(statusOf({ ...admitted, method: 'POST', headers: { origin, host } })).toBe(status)
  })
})

it('refuses a request that names no host', () => {
  expect(statusOf({ headers: { host: undefined } })).toBe(403)
})
