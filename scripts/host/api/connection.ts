import { once } from 'node:events'

export interface LogEvent {
  type: string
  seq: number
  time: number
  data: any
}

/** Something that the host waits for the user to answer: a question card, a plan or a tool's permission. */
export interface Ask {
  kind: 'question' | 'approval'
  session: string
  questions: { id: string }[]
  answer(value: unknown): Promise<unknown>
}

/** What the host has pushed so far. It outlives a restart. */
export interface Pushed {
  logs: Map<string, LogEvent[]>
  asks: Ask[]
}

/** The API that the host's own page uses, with the differences between versions hidden. */
export interface Connection {
  /** The login cookie, on a host that has one. */
  headers: Record<string, string>
  /** `method` is written as rc.8 writes it, such as `session.create`. A refusal throws. */
  rpc(method: string, payload?: object): Promise<any>
  /** Resolves once the session's log entries are being collected. */
  follow(session: string): Promise<void>
  /** `id` comes back as `source.rpcId` on the logged message. */
  prompt(id: string, request: { sessionId: string; mode: string; content: object[] }): Promise<unknown>
  command(agentId: string, line: string): Promise<any>
  close(): void
}

export function noteEvent({ logs }: Pushed, session: string, event: LogEvent) {
  const log = logs.get(session) ?? []
  logs.set(session, log)
  if (event.seq > (log.at(-1)?.seq ?? -1)) log.push(event)
}

export function postJson(url: string, body: unknown, headers: Connection['headers'] = {}) {
  const json = { 'content-type': 'application/json', ...headers }
  return fetch(url, { method: 'POST', headers: json, body: JSON.stringify(body) })
}

export async function call(
  url: string,
  request: { method: string; payload: object; rpcId?: string },
  headers?: Connection['headers'],
) {
  const { method, payload, rpcId = crypto.randomUUID() } = request
  const response = await postJson(`${url}/api/${method}`, { type: 'client-request', rpcId, method, payload }, headers)
  if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`)
  const { result } = await response.json()
  if (!result.ok) throw new Error(`${method} was refused: ${JSON.stringify(result.error)}`)
  return result.value
}

export async function openSocket(url: string, listener: (message: any) => void, headers: Connection['headers'] = {}) {
  // Node's WebSocket takes headers, which the browser's typings do not know.
  const socket = new WebSocket(url.replace('http', 'ws'), { headers } as never)
  socket.addEventListener('message', ({ data }) => listener(JSON.parse(data)))
  await once(socket, 'open', { signal: AbortSignal.timeout(90_000) })
  return socket
}
