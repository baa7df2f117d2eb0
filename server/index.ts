import { within } from './deadline.ts'
import { createFaults, describe, warn } from './faults.ts'
import { connect } from './host/connect.ts'
import { createListener } from './host/listen.ts'
import { createModels } from './host/models.ts'
import type { Context } from './host/types.ts'
import { serve } from './http/serve.ts'
import { createSessions } from './sessions.ts'
import { openHistory } from './store/history.ts'
import { dshHome, pathsIn } from './store/paths.ts'
import { openPreferences } from './store/preferences.ts'
import { pruneRegularly } from './store/prune.ts'
import { openStates } from './store/states.ts'

export const name = 'auto-effort'

/** The host exits 5 s after it began to shut down. */
const LAST_WRITES_MS = 4000

/** A plugin's fiber loses its id when it goes for good, and keeps it when only its config changed. */
const isReloading = ({ fiber }: Context & { fiber?: { uid: number | null } }) => !!fiber?.uid

/** Two mounts in one host would each take the other's effort for the user's own. */
let isMounted = false

function start(ctx: Context, config: unknown): void {
  const paths = pathsIn(dshHome())
  const faults = createFaults()
  const preferences = openPreferences(config, paths, faults)
  const stopPruning = pruneRegularly(paths, (error) => faults.report('store', error))
  const states = openStates(paths, faults, (session) => !!ctx.get('agents')?.get(session))
  const history = openHistory(paths, faults)
  isMounted = true
  ctx.effect(() => async () => {
    isMounted = false
    preferences.close()
    stopPruning()
    const flushed = Promise.all([states.flush(), history.flush()])
    // In a reload, every moment of waiting is one in which turns go out without us.
    if (isReloading(ctx)) return
    await within(LAST_WRITES_MS, flushed).catch((error) => warn(`store: the last writes: ${describe(error)}`))
  })

  const sessions = createSessions({ states, history, preferences, faults })
  const listener = createListener(ctx, preferences, faults)
  const parts = { ctx, listener, sessions, preferences, faults, models: createModels(ctx) }
  serve(parts, connect(parts))
}

/** There is no `Config` export: the host would exit on a value that fails it, where we name it and carry on. */
export function apply(ctx: Context, config?: unknown): void {
  if (isMounted) return warn('is mounted twice; the second row is ignored')
  try {
    start(ctx, config)
  } catch (error) {
    warn(`could not start: ${describe(error)}`)
  }
}
