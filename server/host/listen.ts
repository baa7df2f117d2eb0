import type { Faults } from '../faults.ts'
import type { Preferences } from '../store/preferences.ts'
import type { Context, Dispose, Events } from './types.ts'

export type Listener = ReturnType<typeof createListener>
type Waterfall = 'agent/pre-step' | 'agent/request'
type Notification = Exclude<keyof Events, Waterfall>

/** Registers listeners that cannot throw into the host, and registers them anew when `global` changes. */
export function createListener(ctx: Context, preferences: Preferences, faults: Faults) {
  const entries: { register(): Dispose; dispose: Dispose }[] = []
  let { global } = preferences.settings()

  function add<Name extends keyof Events>(name: Name, listener: unknown, prepend: boolean) {
    const register = () => ctx.on(name, listener as Events[Name], { prepend, global })
    entries.push({ register, dispose: register() })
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
      const contained = async (...args: unknown[]) => {
        try {
          await (listener as (...args: unknown[]) => unknown)(...args)
        } catch (error) {
          faults.report('host', error)
        }
      }
      add(name, contained, false)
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
