import { afterEach, beforeAll, expect } from 'vitest'
import type { Host } from '../../scripts/host/host.ts'

export type SharedHost = Host & {
  /** The effort of each request of the turn. */
  efforts(session: string, text: string): Promise<(string | null)[]>
  lastRow(session: string): Promise<any>
}

/** One host for all the tests around this call. Each starts from the defaults, and must leave no fault. */
export function sharedHost(start: () => Promise<Host>) {
  const host = {} as SharedHost
  host.efforts = async (session, text) => (await host.send(session, text)).map(({ effort }) => effort)
  host.lastRow = async (session) => (await host.state(session)).last
  let printed = 0

  beforeAll(async () => {
    Object.assign(host, await start())
    return host.stop
  })

  afterEach(async () => {
    const { saved } = await host.get('settings')
    host.model.script()
    if (saved.length > 0) await host.post('settings', Object.fromEntries(saved.map((key) => [key, null])))
    await host.post('mode', { mode: 'auto' })
    await host.resetDefaultModel()
    const stderr = host.stderr().slice(printed)
    printed += stderr.length
    expect(stderr).not.toContain('[auto-effort]')
  })

  return host
}
