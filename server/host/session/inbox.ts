import type { UserMessage } from '../../policy/events.ts'
import { knownTarget } from '../effort/selection.ts'
import type { Services } from '../services.ts'
import type { Agent, Message } from '../types.ts'
import { logOf } from './log.ts'
import { userMessageIn } from './messages.ts'

/** The ids of messages that we put back. They go along with the next turn as its past, and are not judged again. */
const restored = new Set<string>()

export const waitingIn = (agent: Agent | undefined, list: keyof Agent['inbox']): UserMessage[] =>
  agent?.inbox[list].flatMap((raw) => (restored.has(raw.id) ? [] : (userMessageIn(raw, agent.session) ?? []))) ?? []

/** Follows each message from Send to its step. */
export function followInbox(services: Services) {
  const { sessions } = services
  /** The user's messages of the step that is being prepared. */
  const claimed = new WeakMap<Agent, Message[]>()

  return {
    onInserted(agent: Agent, raw: Message): void {
      const message = userMessageIn(raw, agent.session)
      if (message?.by !== 'human' || restored.has(raw.id)) return
      sessions.dispatch(agent.session.id, { type: 'queued', message, target: knownTarget(services, agent) })
    },

    async onDiscarded(agent: Agent, { id }: Message): Promise<void> {
      // An edit, or a move to the running turn, discards a message and inserts it again.
      await Promise.resolve()
      const waits = [...agent.inbox.nextTurn, ...agent.inbox.nextStep].some((message) => message.id === id)
      if (!waits) sessions.dispatch(agent.session.id, { type: 'unqueued', id })
    },

    /** Gives the message, if it was one to judge. */
    onClaimed(agent: Agent, raw: Message): UserMessage | undefined {
      const { id } = agent.session
      if (raw.source.kind === 'retry') sessions.dispatch(id, { type: 'retried' })
      const message = userMessageIn(raw, agent.session)
      if (!message) return undefined
      claimed.set(agent, [...(claimed.get(agent) ?? []), raw])
      if (restored.delete(raw.id)) return undefined
      sessions.judgeMessage(id, message, knownTarget(services, agent))
      return message
    },

    /** 0.2 logs a step's messages only after `agent/request`, so a Stop while we waited there would lose them. */
    afterRequest(agent: Agent, wasStopped: boolean): void {
      const isLogged = ({ id }: Message) =>
        logOf(agent.session).some(({ type, data }) => type === 'user/message' && data.id === id)
      const lost = wasStopped ? (claimed.get(agent)?.filter((message) => !isLogged(message)) ?? []) : []
      claimed.delete(agent)
      for (const message of lost) {
        restored.add(message.id)
        agent.inject(message)
      }
    },
  }
}
