import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { tracked } from '../cleanup.ts'
import { until } from '../until.ts'
import { createPromptCache } from './cache.ts'
import { modelListing } from './catalog.ts'
import { chatApi } from './chat-api.ts'
import { messagesApi } from './messages-api.ts'
import { defaultReply, outputOf, type Reply } from './reply.ts'
import { type ModelRequest, readRequest } from './request.ts'

/** Whatever it leaves out is filled in from the default reply. */
export type Script = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>
export type ScriptedModel = Awaited<ReturnType<typeof startModel>>

type Kind = ModelRequest['kind']

interface Hold {
  matches(request: ModelRequest): boolean
  arrive(request: ModelRequest): Promise<void>
}

const APIS: Record<string, typeof chatApi | undefined> = {
  '/v1/chat/completions': chatApi,
  '/v1/messages': messagesApi,
}

function sendJson(response: ServerResponse, status: number, body: unknown) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

const refuse = (response: ServerResponse, status: number, message: string) =>
  sendJson(response, status, { error: { message } })

/** A model server on loopback, standing in for DeepSeek and for a third-party gateway. */
export async function startModel({ listingDelayMs = 0 } = {}) {
  const requests: ModelRequest[] = []
  const cache = createPromptCache()
  const scripts = new Map<Kind, Script | undefined>()
  const ofKind = (kind: Kind) => () => requests.filter((request) => request.kind === kind)
  let holds: Hold[] = []
  let listings = 0

  async function replyTo(request: ModelRequest): Promise<Reply> {
    const held = holds.find(({ matches }) => matches(request))
    holds = holds.filter((other) => other !== held)
    await held?.arrive(request)
    const scripted = await scripts.get(request.kind)?.(request)
    return { ...defaultReply(request), ...(scripted?.tools && { text: undefined }), ...scripted }
  }

  async function list(response: ServerResponse) {
    listings++
    await pause(listingDelayMs)
    sendJson(response, 200, modelListing)
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(incoming.url ?? '/', 'http://127.0.0.1')
    if (pathname.endsWith('/models')) return list(response)
    const api = APIS[pathname]
    if (!api) return refuse(response, 404, `No script for ${pathname}.`)
    const body = await json(incoming)
    const session = incoming.headers['x-deepseek-harness-session-id']?.toString()
    const request = readRequest(body, api.readPrompt(body), session)
    requests.push(request)
    const reply = await replyTo(request)
    if (reply.status) return refuse(response, reply.status, reply.error ?? `Scripted HTTP ${reply.status}.`)
    request.usage = { ...cache.read(request, reply.contextTokens), ...outputOf(request, reply.outputTokens) }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of api.streamOf(reply, request.usage)) response.write(event)
    response.end()
  }

  /** Keeps back the reply to the next matching request, until `release()`. */
  function hold(matches: Hold['matches'] = () => true, kind: Kind = 'turn') {
    const { promise: released, resolve: release } = Promise.withResolvers<void>()
    let held: ModelRequest | undefined
    const arrive = (request: ModelRequest) => {
      held = request
      return released
    }
    holds.push({ matches: (request) => request.kind === kind && matches(request), arrive })
    return { arrived: () => until('the held request', () => held), release }
  }

  /** Replaces the script for one kind of request. With no argument, every kind goes back to the default replies. */
  function script(next?: Script, kind: Kind = 'turn') {
    if (next) scripts.set(kind, next)
    else scripts.clear()
  }

  // 400, because the host would retry a 500 and bury a broken script under its delays.
  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error) => refuse(response, 400, `The script failed: ${error}`))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    /** Every request so far, of every kind. */
    requests,
    turns: ofKind('turn'),
    opinions: ofKind('opinion'),
    compactions: ofKind('compaction'),
    /** How often the list of models has been asked for. */
    listings: () => listings,
    script,
    hold,
    clearCache: cache.clear,
    stop: tracked(() => server.close().closeAllConnections()),
  }
}
