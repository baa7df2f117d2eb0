import type { Faults } from '../faults.ts'
import type { Preferences } from '../store/preferences.ts'
import type { Context, Dispose, Events } from './types.ts'

export type Listener = ReturnType<typeof createListener>
type Waterfall = 'agent/pre-step' | 'agent/request'
type Notification = Exclude<keyof Events, Waterfall>
type Notified = (...args: unknown[]) => unknown

/** Registers listeners that cannot throw into the host, and registers them anew when `global` changes. */
export function createListener(ctx: Context, preferences: Preferences, faults: Faults) {
  const entries: { register(): Dispose; dispose: Dispose }[] = []
  const notified = new Map<Notification, Notified[]>()
  let { global } = preferences.settings()

  function add<Name extends keyof Events>(name: Name, listener: unknown, prepend: boolean) {
    const register = () => ctx.on(name, listener as Events[Name], { prepend, global })
    entries.push({ register, dispose: register() })
  }

  /** The host logs every streamed chunk, so all our listeners share one of its, and make no promise unless they must. */
  function notify(name: Notification, args: unknown[]): Promise<void> | undefined {
    const results = notified.get(name)!.map((listener) => faults.contain('host', () => listener(...args)))
    const pending = results.filter((result) => result instanceof Promise)
    if (pending.length === 0) return undefined
    return Promise.all(pending.map((work) => work.catch((error) => faults.report('host', error)))).then(() => {})
  }

  preferences.onChange(() => {
    if (global === preferences.settings().global) return
    global = !global
    for (const entry of entries) {
      entry.dispose()
      entry.dispose = entry.register()
    }
  })

  return {
    /** `listener` starts at once, inside the host's own call. */
    on<Name extends Notification>(name: Name, listener: Events[Name]): void {
      if (!notified.has(name)) {
        notified.set(name, [])
        add(name, (...args: unknown[]) => notify(name, args), false)
      }
      notified.get(name)!.push(listener as Notified)
    },

    /** Has the last word on what the host's own listeners made. If `amend` fails, their result stands. */
    amend<Name extends Waterfall>(
      name: Name,
      amend: (step: Parameters<Events[Name]>[0], result: Awaited<ReturnType<Events[Name]>>) => ReturnType<Events[Name]>,
    ): void {
      const outermost = async (step: Parameters<Events[Name]>[0], next: () => ReturnType<Events[Name]>) => {
        const result = await next()
        try {
          return await amend(step, result)
        } catch (error) {
          faults.report('host', error, step.agent.session.id)
          return result
        }
      }
      add(name, outermost, true)
    },
  }
}
