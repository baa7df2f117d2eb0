import { commandWords } from '../../../locale/command/index.ts'
import type { Language } from '../../../locale/translator.ts'
import type { State } from '../../contract/routes.ts'
import type { Services } from '../services.ts'
import type { Command, Dispose } from '../types.ts'
import type { UserLanguage } from './language.ts'
import { runCommand } from './run.ts'

const NAMES = ['effort', 'auto-effort'] as const
const HINT = 'low | high | max [once] | auto | manual | redo | hurry | why | stats'

/** `/effort`, and `/auto-effort` for where another plugin owns that name. */
export function createCommand(services: Services, language: UserLanguage) {
  const { ctx } = services
  const handler: Command['handler'] = ({ agent, rawInput }) => runCommand(services, agent, rawInput, language.current())
  let registered: { language: Language; disposers: Dispose[] } | undefined

  function unregister(): void {
    for (const dispose of registered?.disposers ?? []) dispose()
    registered = undefined
  }

  /** Called with the first agent and no sooner: the second plugin to register a name gets a throw, so we go last. */
  function register(): void {
    const commands = ctx.get('commands')
    if (!commands || registered?.language === language.current()) return
    unregister()
    const description = commandWords(language.current())('command.description')
    const free = NAMES.filter((name) => !commands.find(undefined, name))
    const disposers = free.map((name) => commands.register({ name, description, input: { hint: HINT }, handler }))
    registered = { language: language.current(), disposers }
  }

  const find = (name: string, session = '') => ctx.get('commands')?.find(ctx.get('agents')?.get(session), name)

  language.onChange(() => registered && register())
  ctx.effect(() => unregister)

  return {
    register,

    name(session?: string): State['command'] {
      const owner = find('effort', session)
      return owner && owner.handler !== handler ? 'auto-effort' : 'effort'
    },

    /** Any other text that begins with a slash is sent as a message. */
    isCommand(text: string, session?: string): boolean {
      const name = /^\s*\/([a-z][\w-]*)(\s|$)/.exec(text)?.[1]
      return !!name && (NAMES.some((ours) => ours === name) || !!find(name, session))
    },
  }
}
