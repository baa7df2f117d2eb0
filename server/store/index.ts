import type { Faults } from '../faults.ts'
import { openHistory } from './history.ts'
import { dshHome, pathsIn } from './paths.ts'
import { openPreferences } from './preferences.ts'
import { pruneRegularly } from './prune.ts'
import { openStates } from './states.ts'

export { RefusedSettings } from './settings/edit.ts'
export { StoreError } from './disk.ts'

export type Store = ReturnType<typeof openStore>

interface Options {
  config: unknown
  faults: Faults
  isOpen: (session: string) => boolean
  home?: string
}

export function openStore({ config, faults, isOpen, home = dshHome() }: Options) {
  const paths = pathsIn(home)
  const preferences = openPreferences(config, paths, faults)
  const states = openStates(paths, faults, isOpen)
  const history = openHistory(paths, faults)
  const stopPruning = pruneRegularly(paths, (error) => faults.report('store', error))

  async function close(): Promise<void> {
    preferences.close()
    stopPruning()
    await Promise.all([states.flush(), history.flush()])
  }

  return { paths, preferences, states, history, clear: history.clear, close }
}
