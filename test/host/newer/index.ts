import { describe } from 'vitest'
import { type HostOptions, startHost } from '../../../scripts/host/host.ts'
import { localPlugin } from '../../../scripts/host/local-plugin.ts'
import { type SharedHost, sharedHost } from '../shared.ts'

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

/** Runs a suite once for each way of setting an effort. */
export function onBothHosts(suite: (host: SharedHost & { isNewer: boolean }) => void, options?: HostOptions) {
  describe.each([
    ['0.2.1', startHost],
    ['the stand-in for 0.2.2', startNewerHost],
  ])('on %s', (_, start) => {
    suite(
      Object.assign(
        sharedHost(() => start(options)),
        { isNewer: start === startNewerHost },
      ),
    )
  })
}
