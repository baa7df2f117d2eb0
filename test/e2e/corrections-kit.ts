import { afterEach, beforeAll, expect } from 'vitest'
import { type Host, type HostOptions, startHost } from '../host/index.ts'
import { midTurnOn } from '../host/mid-turn.ts'

export const effortsOf = (requests) => requests.map(({ effort }) => effort)

/** One host for a file or a suite. Each test starts from the defaults and must leave no fault. */
export function sharedHost(options: HostOptions = {}, start = startHost) {
  const host = {
    efforts: async (session, text, ends?) => effortsOf(await host.send(session, text, { ends })),
    lastRow: async (session) => (await host.state(session)).last,
    view: async (session) => (await host.state(session)).session,
    say: async (session, line) => (await host.command(session, line)).result,
  } as Host & Record<string, any>
  host.midTurn = midTurnOn(host)

  beforeAll(async () => {
    Object.assign(host, await start({ config: { language: 'en' }, ...options }))
    return host.stop
  })

  afterEach(async () => {
    const { saved } = await host.get('settings')
    host.model.script()
    await host.post('settings', Object.fromEntries(saved.map((key) => [key, null])))
    await host.post('mode', { mode: 'auto' })
    await host.rpc('settings.replace', { ns: 'agent-default-model', section: host.models.flash })
    expect(host.stderr()).not.toMatch(/\[auto-effort\] (host|judge|models|store)/)
  })

  return host
}
