import type { Skill, Target, UserMessage } from '../../policy/events.ts'
import { opinionSource } from '../../policy/opinion.ts'
import type { Services } from '../services.ts'
import type { Agent, ToolCall, ToolResult } from '../types.ts'
import { createOpinions } from './opinion.ts'
import { createSkills, skillNamesIn } from './skills.ts'

export type Advice = ReturnType<typeof createAdvice>

/** What an agent's next request has yet to look up. */
interface Due {
  turn: number
  message?: UserMessage
  /** Skills that the model loaded by itself. Only their `effort:` counts. */
  loaded: string[]
}

/** What takes time to learn about a message: its skills, and a second opinion. */
export function createAdvice(services: Services) {
  const { ctx, sessions, preferences, faults } = services
  const opinions = createOpinions(services)
  const skills = createSkills(ctx)
  const due = new WeakMap<Agent, Due>()

  function dueIn(agent: Agent): Due | undefined {
    const found = due.get(agent)
    return found && found.turn === sessions.state(agent.session.id).turn?.number ? found : undefined
  }

  function add(agent: Agent, more: Partial<Due>): void {
    due.set(agent, { turn: sessions.state(agent.session.id).lastTurn, loaded: [], ...dueIn(agent), ...more })
  }

  function tell({ session }: Agent, found: Skill[], text: string): void {
    for (const skill of found) sessions.dispatch(session.id, { type: 'skill', skill, text })
  }

  async function lookUp(agent: Agent, { message, loaded }: Due, target: Target, signal: AbortSignal, canWait: boolean) {
    const text = message?.text ?? ''
    tell(agent, await skills.lookUp(skillNamesIn(text), agent, undefined, signal), text)
    tell(
      agent,
      (await skills.lookUp(loaded, agent, undefined, signal)).filter(({ tier }) => tier),
      '',
    )
    if (message) await opinions.ask(agent.session, message, target, signal, !canWait)
  }

  return {
    isDue: (agent: Agent): boolean => dueIn(agent) !== undefined,
    preloadSkills: skills.preload,
    refreshSkills: skills.refresh,
    opinionState: opinions.state,
    testRemoteJudge: opinions.testRemoteJudge,

    noteMessage(agent: Agent, message: UserMessage, canWait: boolean): void {
      if (message.by !== 'human') return
      const names = skillNamesIn(message.text)
      if (!canWait) tell(agent, skills.known(names, agent), message.text)
      if (names.length > 0 || opinionSource(preferences.settings())) add(agent, { message })
    },

    noteToolResult(agent: Agent, { name, arguments: args }: ToolCall, { isError }: ToolResult): void {
      if (name === 'skill' && !isError) add(agent, { loaded: [...(dueIn(agent)?.loaded ?? []), String(args?.name)] })
    },

    /** Never rejects: without advice the local verdict stands. */
    async gather(agent: Agent, target: Target, signal: AbortSignal, canWait: boolean): Promise<void> {
      const wanted = dueIn(agent)
      due.delete(agent)
      if (!wanted) return
      await lookUp(agent, wanted, target, signal, canWait).catch((error) => {
        if (error?.name !== 'AbortError' && !signal.aborted) faults.report('judge', error, agent.session.id)
      })
    },

    /** For a draft. */
    skillsIn: (text: string, session: string | undefined, { workspace }: Target): Promise<Skill[]> =>
      skills.lookUp(skillNamesIn(text), ctx.get('agents')?.get(session ?? ''), workspace ?? undefined),
  }
}
