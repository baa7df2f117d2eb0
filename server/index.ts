import * as v from 'valibot'
import type { State } from './contract/routes.ts'
import { tierInChinese, tiers } from './contract/tiers.ts'
import { choice } from './contract/values.ts'
import { within } from './deadline.ts'
import { createFaults, describe, type Faults, Trouble, warn } from './faults.ts'
import { connect } from './host/connect.ts'
import type { Context } from './host/types.ts'
import { mountRoutes } from './host/web.ts'
import { PREFIX } from './http/routes.ts'
import { createHandler } from './http/serve.ts'
import { openStore } from './store/index.ts'
import { openInsights } from './store/insights/index.ts'
import { createSessions } from './store/sessions.ts'

export const name = 'auto-effort'

/** The host exits 5 s after it began to shut down. */
const LAST_WRITES_MS = 4000

/** A plugin's fiber loses its id when it goes for good, and keeps it when only its config changed. */
const isReloading = ({ fiber }: Context) => !!fiber?.uid

/** Two mounts in one host would each take the other's effort for the user's own. */
let isMounted = false

function readEnv(faults: Faults): State['env'] {
  const value = process.env.AUTO_EFFORT?.trim()
  const read = v.safeParse(choice([...tiers, 'auto'], { ...Object.fromEntries(tierInChinese), 自动: 'auto' }), value)
  if (value && !read.success) faults.report('host', new Trouble('trouble.badEnv', { value }))
  return read.success ? read.output : null
}

function start(ctx: Context, config: unknown): void {
  const faults = createFaults()
  const store = openStore({ config, faults, isOpen: (session) => !!ctx.get('agents')?.get(session) })
  isMounted = true
  ctx.effect(() => async () => {
    isMounted = false
    const closed = within(LAST_WRITES_MS, store.close()).catch((error) =>
      warn(`store: the last writes: ${describe(error)}`),
    )
    // In a reload, every moment of waiting is one in which turns go out without us.
    if (!isReloading(ctx)) await closed
  })

  const sessions = createSessions(store, faults, readEnv(faults))
  const shared = { sessions, preferences: store.preferences, insights: openInsights(store), faults }
  const host = connect(ctx, shared)
  mountRoutes(ctx, PREFIX, createHandler({ ...shared, host, clearHistory: store.clear }))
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
