import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { tracked } from '../cleanup.ts'
import { until } from '../until.ts'
import { createPromptCache } from './cache.ts'
import { defaultReply, outputOf, type Reply, streamOf } from './reply.ts'
import { type ModelRequest, readRequest } from './request.ts'

/** Answers the requests of turns. Whatever it leaves out is filled in from the default reply. */
export type Script = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>
export type ScriptedModel = Awaited<ReturnType<typeof startModel>>

function refuse(response: ServerResponse, status: number, message: string) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}

/** A chat-completions server on loopback, standing in for DeepSeek and for a third-party gateway. */
export async function startModel() {
  const requests: ModelRequest[] = []
  const cache = createPromptCache()
  let script: Script | undefined
  let holds: { matches: (request: ModelRequest) => boolean; arrive: (request: ModelRequest) => Promise<void> }[] = []

  async function replyTo(request: ModelRequest): Promise<Reply> {
    if (request.kind !== 'turn') return defaultReply(request)
    const held = holds.find(({ matches }) => matches(request))
    holds = holds.filter((other) => other !== held)
    await held?.arrive(request)
    const scripted = await script?.(request)
    return { ...defaultReply(request), ...(scripted?.tools && { text: undefined }), ...scripted }
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse) {
    if (!incoming.url.endsWith('/chat/completions')) return refuse(response, 404, `No script for ${incoming.url}.`)
    const request = readRequest(await json(incoming), incoming.headers)
    requests.push(request)
    const reply = await replyTo(request)
    if (reply.status) return refuse(response, reply.status, `Scripted HTTP ${reply.status}.`)
    request.usage = { ...cache.read(request.body, reply.contextTokens), ...outputOf(request, reply.outputTokens) }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of streamOf(request, reply)) response.write(event)
    response.end()
  }

  /** Keeps back the reply to the next matching request of a turn, until `release()`. */
  function hold(matches: (request: ModelRequest) => boolean = () => true) {
    const { promise: released, resolve: release } = Promise.withResolvers<void>()
    let held: ModelRequest | undefined
    const arrive = (request: ModelRequest) => {
      held = request
      return released
    }
    holds.push({ matches, arrive })
    return { arrived: () => until('the held request', () => held), release }
  }

  // 400, because the host would retry a 500 and bury a broken script under its delays.
  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error) => refuse(response, 400, `The script failed: ${error}`))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    /** Every request so far, titles and compactions included. */
    requests,
    turns: () => requests.filter((request) => request.kind === 'turn'),
    /** Replaces the script; with no argument, goes back to the default replies. */
    script: (next?: Script) => void (script = next),
    hold,
    clearCache: cache.clear,
    stop: tracked(() => server.close().closeAllConnections()),
  }
}
