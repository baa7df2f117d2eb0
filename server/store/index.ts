import type { Faults } from '../faults.ts'
import { openClearLog } from './clear-log.ts'
import { createClear } from './clear.ts'
import { openHistory } from './history.ts'
import { dshHome, pathsIn } from './paths.ts'
import { openPreferences } from './preferences.ts'
import { prune, regularly } from './prune.ts'
import { openStates } from './states.ts'
import { createWriter } from './writer.ts'

export { StoreError } from './disk.ts'
export { RefusedSettings } from './settings/edit.ts'

export type Store = ReturnType<typeof openStore>

interface Options {
  config: unknown
  faults: Faults
  /** Only a session that is open in this host stays in memory. */
  isOpen: (session: string) => boolean
  home?: string
}

export function openStore({ config, faults, isOpen, home = dshHome() }: Options) {
  const paths = pathsIn(home)
  const preferences = openPreferences(config, paths, faults)
  const clearLog = openClearLog(paths, faults, forget)
  const writer = createWriter(paths, faults, clearLog.catchUp)
  const states = openStates(paths, faults, writer, isOpen)
  const history = openHistory(paths, faults, writer)
  const stopPruning = regularly(() => prune(paths, history, writer).catch((error) => faults.report('store', error)))

  function forget(sessions?: string[]): void {
    states.forget(sessions)
    history.forget(sessions)
  }

  async function close(): Promise<void> {
    preferences.close()
    clearLog.close()
    stopPruning()
    await Promise.all([states.flush(), history.flush()])
  }

  return { paths, preferences, states, history, close, clear: createClear(paths, history, writer, clearLog) }
}
