import type { Ask, Connection, Pushed } from './api/connection.ts'
import type { ScriptedModel } from './model/server.ts'
import { until } from './until.ts'

/** Text, or the host's content blocks for a message with images. */
type Content = string | object[]

/** A one-pixel picture, to send beside `{type: 'text', text}`. */
export const image = {
  type: 'image',
  mediaType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
}

interface RunningHost {
  /** A restart replaces the connection. */
  api(): Connection
  pushed: Pushed
  workspaceId: string
  model: ScriptedModel
  /** Throws, with the host's stderr, if it has exited. */
  assertAlive(): void
}

/** Answers what the host asks the user, as soon as it asks. */
export function answerActions({ pushed: { asks } }: RunningHost) {
  async function nextAsk(session: string, kind: Ask['kind']) {
    const ask = await until(`the host's ${kind}`, () =>
      asks.find((one) => one.session === session && one.kind === kind),
    )
    asks.splice(asks.indexOf(ask), 1)
    return ask
  }

  /** Gives every question on the card this answer: the labels that are ticked, or typed text. */
  async function answerCard(session: string, reply: { selected?: string[]; custom?: string }) {
    const { questions, answer } = await nextAsk(session, 'question')
    await answer({ answers: questions.map(({ id }) => ({ id, selected: [], ...reply })) })
  }

  return {
    answerCard,
    approvePlan: (session: string) => answerCard(session, { selected: ['Approve'] }),
    answerPermission: async (session: string, outcome: 'allowed-once' | 'rejected') =>
      (await nextAsk(session, 'approval')).answer(outcome),
  }
}

/** What a user does in a session, through the API that the page uses. */
export function sessionActions({ api, pushed, workspaceId, model, assertAlive }: RunningHost) {
  const events = (session: string) => pushed.logs.get(session) ?? []

  async function submit(sessionId: string, mode: 'queue' | 'steer', message: Content) {
    const id = crypto.randomUUID()
    const content = typeof message === 'string' ? [{ type: 'text', text: message }] : message
    await api().follow(sessionId)
    await api().prompt(id, { sessionId, mode, content })
    return id
  }

  async function isRunning(session: string) {
    const { items } = await api().rpc('session.list')
    return items.some(({ sessionId, running }: any) => sessionId === session && running)
  }

  const idle = (session: string) => until('the session to fall idle', async () => !(await isRunning(session)))

  /** Waits for the end of the first turn that ends after the log entry `seq`; gives `{turn, reason}`. */
  async function turnEndAfter(session: string, seq: number) {
    const end = await until('the turn to end', () => {
      assertAlive()
      return events(session).find((event) => event.type === 'turn/end' && event.seq > seq)
    })
    // The host reports a session as running for a moment after its turn, and refuses some commands until then.
    const continued = () => events(session).some((event) => event.type === 'turn/start' && event.seq > end.seq)
    await until('the session to settle', async () => continued() || !(await isRunning(session)))
    return end.data
  }

  /** Waits for the end of the turn that took the message `id`; gives `{turn, reason}`. */
  async function turnEnd(session: string, id: string) {
    const taken = await until('the message to be taken', () => {
      assertAlive()
      return events(session).find(({ type, data }) => type === 'user/message' && data.source?.rpcId === id)
    })
    return turnEndAfter(session, taken.seq)
  }

  async function requestsDuring(session: string, ends: string, runTurn: () => Promise<any>) {
    const before = model.turns().length
    const { reason } = await runTurn()
    if (reason.kind !== ends) throw new Error(`The turn should end as ${ends}, but ended as ${JSON.stringify(reason)}.`)
    const requests = model.turns().slice(before)
    return requests.filter((request) => (request.session ?? session) === session)
  }

  /** Sends a message and gives the model requests of its turn. Throws unless the turn ends as `ends` says. */
  function send(session: string, message: Content, { ends = 'completed' } = {}) {
    return requestsDuring(session, ends, async () => turnEnd(session, await submit(session, 'queue', message)))
  }

  /** As `send`, for a turn that `start` opens in some other way, such as by a command. */
  async function turnOf(session: string, start: () => unknown, { ends = 'completed' } = {}) {
    await api().follow(session)
    const seq = events(session).at(-1)?.seq ?? -1
    return requestsDuring(session, ends, async () => {
      await start()
      return turnEndAfter(session, seq)
    })
  }

  async function opened(reply: Promise<{ sessionId: string }>) {
    const { sessionId } = await reply
    await api().follow(sessionId)
    return sessionId
  }

  return {
    events,
    idle,
    turnEnd,
    turnOf,
    send,
    newSession: (options = {}) => opened(api().rpc('session.create', { workspaceId, ...options })),
    prompt: (session: string, message: Content) => submit(session, 'queue', message),
    steer: (session: string, message: Content) => submit(session, 'steer', message),
    cancel: (sessionId: string) => api().rpc('session.cancel', { sessionId }),
    fork: (sessionId: string, atSeq?: number) => opened(api().rpc('session.fork', { sessionId, atSeq })),
    command: (session: string, line: string) => api().command(session, line),
  }
}

/** A pick in the model menu also becomes the default for new sessions. */
export function modelMenuActions({ api }: RunningHost, factoryDefault: object) {
  let isChanged = false

  async function setDefaultModel(section: object) {
    await api().rpc('settings.replace', { ns: 'agent-default-model', section })
    isChanged = section !== factoryDefault
  }

  function selectModel(sessionId: string, selection: object) {
    isChanged = true
    return api().rpc('session.selectModel', { sessionId, ...selection })
  }

  return {
    selectModel,
    setDefaultModel,
    /** Undoes those two. It skips the host's slow save when neither was used. */
    resetDefaultModel: async () => isChanged && setDefaultModel(factoryDefault),
  }
}
