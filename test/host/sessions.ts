import { once } from 'node:events'
import { rpc } from './dsh.ts'
import type { ScriptedModel } from './model/server.ts'
import { until } from './until.ts'

/** Text, or the host's content blocks for a message with images. */
type Content = string | object[]

interface LogEvent {
  type: string
  seq: number
  time: number
  data: any
}

/** Follows the sessions' logs as the host pushes them. */
export async function followEvents(url: string, logs: Map<string, LogEvent[]>) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/events.mux`)
  socket.addEventListener('message', ({ data }) => {
    const { type, sessionId, event } = JSON.parse(data).payload
    if (type !== 'session/event') return
    if (!logs.has(sessionId)) logs.set(sessionId, [])
    logs.get(sessionId).push(event)
  })
  await once(socket, 'open', { signal: AbortSignal.timeout(90_000) })
}

interface Connection {
  url: string
  workspaceId: string
  model: ScriptedModel
  logs: Map<string, LogEvent[]>
  /** Throws, with the host's stderr, if it has exited. */
  assertAlive(): void
}

/** What a user does in a session, through the API that the page uses. */
export function sessionActions({ url, workspaceId, model, logs, assertAlive }: Connection) {
  const events = (session: string) => logs.get(session) ?? []

  async function submit(sessionId: string, mode: 'queue' | 'steer', message: Content) {
    const id = crypto.randomUUID()
    const content = typeof message === 'string' ? [{ type: 'text', text: message }] : message
    await rpc(url, 'session.prompt', { sessionId, mode, content }, id)
    return id
  }

  async function isRunning(session: string) {
    const { items } = await rpc(url, 'session.list')
    return items.some(({ sessionId, running }) => sessionId === session && running)
  }

  const idle = (session: string) => until('the session to fall idle', async () => !(await isRunning(session)))

  /** Waits for the end of the turn that took the message `id`; gives `{turn, reason}`. */
  async function turnEnd(session: string, id: string) {
    const end = await until('the turn to end', () => {
      assertAlive()
      const taken = events(session).find(({ type, data }) => type === 'user/message' && data.source?.rpcId === id)
      return taken && events(session).find(({ type, seq }) => type === 'turn/end' && seq > taken.seq)
    })
    // The host reports a session as running for a moment after its turn, and refuses some commands until then.
    const continued = () => events(session).some(({ type, seq }) => type === 'turn/start' && seq > end.seq)
    await until('the session to settle', async () => continued() || !(await isRunning(session)))
    return end.data
  }

  /** Sends a message and gives the model requests of its turn. Throws unless the turn ends as `ends` says. */
  async function send(session: string, message: Content, { ends = 'completed' } = {}) {
    const before = model.turns().length
    const { reason } = await turnEnd(session, await submit(session, 'queue', message))
    if (reason.kind !== ends) throw new Error(`The turn should end as ${ends}, but ended as ${JSON.stringify(reason)}.`)
    const requests = model.turns().slice(before)
    return requests.filter((request) => (request.session ?? session) === session)
  }

  return {
    events,
    idle,
    turnEnd,
    send,
    newSession: async (options = {}) => (await rpc(url, 'session.create', { workspaceId, ...options })).sessionId,
    prompt: (session: string, message: Content) => submit(session, 'queue', message),
    steer: (session: string, message: Content) => submit(session, 'steer', message),
    cancel: (sessionId: string) => rpc(url, 'session.cancel', { sessionId }),
    fork: async (sessionId: string, atSeq?: number) => (await rpc(url, 'session.fork', { sessionId, atSeq })).sessionId,
    selectModel: (sessionId: string, selection: object) => rpc(url, 'session.selectModel', { sessionId, ...selection }),
    command: (agentId: string, line: string) => rpc(url, 'commands/execute', { args: { agentId, line, images: [] } }),
  }
}
