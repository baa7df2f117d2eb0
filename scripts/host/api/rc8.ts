import { call, type Connection, noteEvent, openSocket, postJson, type Pushed } from './connection.ts'

/** rc.8 has no login, and pushes every session's entries on one socket. */
export async function connectToRc8(url: string, pushed: Pushed): Promise<Connection> {
  function receive({ rpcId, payload: { type, sessionId, event, questions = [], approvalId } }: any) {
    const respond = (value: object) =>
      postJson(`${url}/api/respond`, {
        type: 'client-response',
        rpcId,
        result: { ok: true, value: { sessionId, ...value } },
      })
    const asked = { session: sessionId, questions }
    if (type === 'session/event') noteEvent(pushed, sessionId, event)
    if (type === 'question/requested')
      pushed.asks.push({ ...asked, kind: 'question', answer: (answer) => respond({ answer }) })
    if (type === 'approval/requested')
      pushed.asks.push({ ...asked, kind: 'approval', answer: (outcome) => respond({ approvalId, outcome }) })
  }
  const socket = await openSocket(`${url}/api/events.mux`, receive)

  return {
    headers: {},
    close: () => socket.close(),
    rpc: (method, payload = {}) => call(url, { method, payload }),
    follow: async () => {},
    prompt: (rpcId, payload) => call(url, { method: 'session.prompt', payload, rpcId }),
    command: (agentId, line) =>
      call(url, { method: 'commands/execute', payload: { args: { agentId, line, images: [] } } }),
  }
}
