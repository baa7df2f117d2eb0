import { until } from '../until.ts'
import { type Ask, call, type Connection, noteEvent, openSocket, type Pushed } from './connection.ts'

const ASKS: Record<string, Ask['kind']> = { 'user-questions/request': 'question', 'approval/request': 'approval' }

async function logIn(loginUrl: string) {
  const response = await fetch(loginUrl, { redirect: 'manual' })
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0]
  if (!cookie) throw new Error(`The host's login answered ${response.status} and set no cookie.`)
  return { cookie }
}

/** 0.2 names a method's arguments. Those of sessions and workspaces are one object. */
function argumentsOf(method: string, payload: object) {
  if (method === 'session.list') return { _request: payload }
  return /^(session|workspace)\./.test(method) ? { request: payload } : payload
}

async function openStreams(url: string, headers: Connection['headers']) {
  const listeners = new Map<string, (frame: any) => void>()
  const receive = (frame: any) => listeners.get(frame.streamId)?.(frame)
  // The socket's route is mounted a moment after the host prints its address.
  const socket = await until("the host's socket", () =>
    openSocket(`${url}/api/remote.mux`, receive, headers).catch(() => undefined),
  )
  /** Resolves at the stream's first item. */
  const openStream = (endpoint: string, args: object, onItem: (item: any) => void) =>
    new Promise<void>((resolve, reject) => {
      const streamId = crypto.randomUUID()
      listeners.set(streamId, ({ type, value, error }) => {
        if (type === 'error') return reject(new Error(`${endpoint} was refused: ${JSON.stringify(error)}`))
        if (type === 'item') onItem(value)
        resolve()
      })
      socket.send(JSON.stringify({ type: 'open', streamId, endpoint, payload: { args } }))
    })
  return { openStream, close: () => socket.close() }
}

/** 0.2 wants a login cookie, and streams the entries of one session at a time. */
export async function connectToCurrent(loginUrl: string, pushed: Pushed): Promise<Connection> {
  const url = new URL(loginUrl).origin
  const headers = await logIn(loginUrl)
  const invoke = (method: string, args: object) => call(url, { method, payload: { args } }, headers)
  const { openStream, close } = await openStreams(url, headers)
  const followed = new Map<string, Promise<void>>()
  let clientId: string

  await openStream('$events', {}, (item) => {
    clientId ??= item.clientId
    const kind = item.type === 'waterfall' && ASKS[item.event]
    if (!kind) return
    const answer = (value: unknown) =>
      invoke('$events/result', { clientId, eventId: item.eventId, outcome: { kind: 'result', value } })
    pushed.asks.push({ kind, session: item.agentId, questions: item.request.questions ?? [], answer })
  })

  function follow(sessionId: string) {
    const note = ({ event }: any) => event && noteEvent(pushed, sessionId, event)
    const request = { address: { kind: 'session', sessionId } }
    const opened =
      followed.get(sessionId) ??
      openStream('session/follow', { request }, (item) => (item.records ?? [item]).forEach(note))
    followed.set(sessionId, opened)
    return opened
  }

  return {
    headers,
    follow,
    close,
    rpc: (method, payload = {}) => invoke(method.replace('.', '/'), argumentsOf(method, payload)),
    prompt: (requestId, request) => invoke('session/prompt', { request: { requestId, ...request } }),
    command: (agentId, line) => invoke('commands/execute', { agentId, line, submittedAttachments: [] }),
  }
}
