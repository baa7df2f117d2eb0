import { afterEach, beforeAll, describe, expect } from 'vitest'
import { type HostOptions, startHost } from '../../../scripts/host/host.ts'
import { localPlugin } from '../../../scripts/host/local-plugin.ts'
import { models } from '../../../scripts/host/model/catalog.ts'

type StandInOption = 'modelsUpdated' | 'retry' | 'unnamedForks' | 'peerGuard'

/** The real 0.2.1, made to follow the rules of 0.2.2 and later. `stand-in.js` describes each option. */
export function startNewerHost({
  standIn = [],
  rows = [],
  ...options
}: HostOptions & { standIn?: StandInOption[] } = {}) {
  const row = localPlugin('stand-in', new URL('stand-in.js', import.meta.url), { options: standIn })
  return startHost({ ...options, rows: [...rows, row, { id: 'auto-effort', inject: ['standIn'] }] })
}

export type SharedHost = Awaited<ReturnType<typeof startHost>> & {
  isNewer: boolean
  /** The effort of each request of the turn. */
  efforts(session: string, text: string): Promise<(string | null)[]>
  lastRow(session: string): Promise<any>
}

/** Runs a suite once for each way of applying an effort. Each test starts from the defaults and must leave no fault. */
export function onBothHosts(suite: (host: SharedHost) => void) {
  describe.each([
    ['the real host', startHost],
    ['the stand-in for 0.2.2', startNewerHost],
  ])('on %s', (_, start) => {
    const host = { isNewer: start === startNewerHost } as SharedHost
    host.efforts = async (session, text) => (await host.send(session, text)).map(({ effort }) => effort)
    host.lastRow = async (session) => (await host.state(session)).last

    beforeAll(async () => {
      Object.assign(host, await start({}))
      return host.stop
    })

    afterEach(async () => {
      const { saved } = await host.get('settings')
      host.model.script()
      await host.post('settings', Object.fromEntries(saved.map((key) => [key, null])))
      await host.post('mode', { mode: 'auto' })
      await host.rpc('settings.replace', { ns: 'agent-default-model', section: models.flash })
      expect(host.stderr()).not.toContain('[auto-effort]')
    })

    suite(host)
  })
}

export { bash, calling } from '../tool-calls.ts'
