import type { Services } from './services.ts'
import type { Agent, Dispose, Events, Notifications, Session, Waterfalls } from './types.ts'

type Subject = { agent?: Agent } & Partial<Session>

/**
 * Registers listeners that cannot throw into the host, and registers them anew when `global` changes. An event's agent
 * goes to `attach` first.
 */
export function createListener({ ctx, preferences, faults }: Services, attach: (agent: Agent) => void) {
  const entries: { register(): Dispose; dispose: Dispose }[] = []
  let { global } = preferences.settings()

  function add<Name extends keyof Events>(name: Name, listener: unknown, prepend: boolean) {
    const register = () => ctx.on(name, listener as Events[Name], { prepend, global })
    entries.push({ register, dispose: register() })
  }

  /** Makes no promise unless `work` does, since 0.1 logs every streamed chunk. */
  function safely<T>(subject: Subject | undefined, work: () => T) {
    const session = subject?.agent?.session.id ?? subject?.id
    if (subject?.agent) faults.contain('host', () => attach(subject.agent!), session)
    const result = faults.contain('host', work, session)
    return result instanceof Promise ? result.catch((error) => faults.report('host', error, session)) : result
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
    on<Name extends keyof Notifications>(name: Name, listener: Notifications[Name]): void {
      add(
        name,
        (...args: [Subject]) => safely(args[0], () => (listener as (...all: unknown[]) => unknown)(...args)),
        false,
      )
    },

    /** Has the last word on what the host's own listeners made. If `amend` fails or gives nothing, their result stands. */
    amend<Name extends keyof Waterfalls>(
      name: Name,
      amend: (
        step: Waterfalls[Name][0],
        result: Waterfalls[Name][1],
      ) => Promise<Waterfalls[Name][1]> | Waterfalls[Name][1],
    ): void {
      const outermost = async (step: Waterfalls[Name][0], next: () => Promise<Waterfalls[Name][1]>) => {
        const result = await next()
        return (await safely(step, () => amend(step, result))) ?? result
      }
      add(name, outermost, true)
    },

    /** Stands around the host's own call. `around` must not throw. */
    wrap: (name: 'llm/stream', around: Events['llm/stream']): void => add(name, around, true),
  }
}
