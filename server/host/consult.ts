import { clip } from '../judge/clip.ts'
import type { SessionState } from '../policy/state.ts'
import type { Question, RemoteJudge } from '../remote/judge.ts'
import { saidIn } from './messages.ts'
import type { NextTarget } from './next-target.ts'
import type { Parts } from './parts.ts'
import { canSelect } from './selection.ts'
import type { Agent, Message, Session } from './types.ts'

type Previous = SessionState['last']

/**
 * Puts what the user typed to the remote judge. Wire it before `followHost`, which overwrites the previous message.
 * Gives a test for whether the agent's next request will wait for an answer.
 */
export function consultRemoteJudge(
  parts: Parts,
  remote: RemoteJudge,
  nextTarget: NextTarget,
  reapply: (agent: Agent) => void,
): (agent: Agent) => boolean {
  const { ctx, listener, sessions, preferences, faults } = parts
  const previous = new WeakMap<Message, Previous>()
  const turnEnds = new WeakMap<Session, AbortController>()
  const awaited = new WeakMap<Session, Promise<void>>()
  const unloaded = new AbortController()

  function questionFor(message: Message, { session }: Agent): Question | undefined {
    const said = previous.has(message) ? saidIn(message, session) : null
    if (said?.by !== 'human' || !said.text.trim()) return undefined
    const last = previous.get(message)
    const task = clip(said.text, preferences.settings().judge.judgeMaxChars)
    return { task, session_id: session.id, prev_tier: last?.tier, prev_task: last?.text || undefined }
  }

  /** No text leaves the machine for a turn that a marker, a pick or the mode has settled. */
  async function isAutomatic(session: string, signal: AbortSignal): Promise<boolean> {
    const row = sessions.decide(session, await nextTarget(session, signal))?.row
    return row?.source === 'auto' && row.note !== 'unsupported'
  }

  async function consult(agent: Agent, questions: Question[], signal: AbortSignal): Promise<void> {
    const { id } = agent.session
    try {
      if (!(await isAutomatic(id, signal))) return
      for (const question of questions) {
        sessions.dispatch(id, { type: 'remote-asked', task: question.task })
        const reply = await remote.ask(question, signal)
        signal.throwIfAborted()
        if (reply.ok) sessions.dispatch(id, { type: 'remote-judged', tier: reply.tier, late: canSelect(agent) })
        else sessions.dispatch(id, { type: 'remote-failed', cause: reply.cause })
        reapply(agent)
      }
    } catch (error) {
      if (!signal.aborted) faults.report('judge', error, id)
    }
  }

  listener.on('agent/inbox/claimed', ({ agent, message }) => {
    if (preferences.settings().judgeUrl) previous.set(message, sessions.state(agent.session.id).last)
  })

  listener.amend('agent/pre-step', async ({ agent, messages, signal }, decision) => {
    const questions = messages.flatMap((message) => questionFor(message, agent) ?? [])
    if (questions.length === 0 || decision.kind !== 'enter') return decision
    const turnEnd = turnEnds.get(agent.session) ?? new AbortController()
    turnEnds.set(agent.session, turnEnd)
    const consulted = consult(agent, questions, AbortSignal.any([signal, turnEnd.signal, unloaded.signal]))
    // Where the step has already taken its selection, waiting would gain nothing.
    if (!canSelect(agent)) awaited.set(agent.session, consulted)
    return decision
  })

  // The wait is here because a Stop during `agent/pre-step` drops the user's message, which is not yet in the log.
  listener.amend('agent/request', async ({ agent }, config) => {
    await awaited.get(agent.session)
    awaited.delete(agent.session)
    return config
  })

  listener.on('session/event', (session, { type }) => {
    if (type !== 'turn/end') return
    turnEnds.get(session)?.abort()
    turnEnds.delete(session)
    awaited.delete(session)
  })

  ctx.effect(() => () => unloaded.abort())
  return (agent) => awaited.has(agent.session)
}
