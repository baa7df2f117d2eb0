import { createFaults, describe, warn } from './faults.ts'
import { connect } from './host/connect.ts'
import { createListener } from './host/listen.ts'
import { createModels } from './host/models.ts'
import type { Context } from './host/types.ts'
import { serve } from './http/serve.ts'
import { createSessions } from './sessions.ts'
import { drained } from './store/files.ts'
import { openHistory } from './store/history.ts'
import { dshHome, pathsIn } from './store/paths.ts'
import { openPreferences } from './store/preferences.ts'
import { pruneRegularly } from './store/prune.ts'
import { openStates } from './store/states.ts'

export const name = 'auto-effort'

function start(ctx: Context, config: unknown): void {
  const paths = pathsIn(dshHome())
  const faults = createFaults()
  const preferences = openPreferences(config, paths, faults)
  const stopPruning = pruneRegularly(paths, (error) => faults.report('store', error))
  ctx.effect(() => () => {
    preferences.close()
    stopPruning()
    return drained()
  })

  const [states, history] = [openStates(paths, faults), openHistory(paths, faults)]
  const sessions = createSessions({ states, history, preferences, faults })
  const listener = createListener(ctx, preferences, faults)
  const parts = { ctx, listener, sessions, preferences, faults, models: createModels(ctx) }
  serve(parts, connect(parts))
}

/** There is no `Config` export: the host would exit on a value that fails it, where we name it and carry on. */
export function apply(ctx: Context, config?: unknown): void {
  try {
    start(ctx, config)
  } catch (error) {
    warn(`could not start: ${describe(error)}`)
  }
}
