import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { tracked } from '../../scripts/host/cleanup.ts'

/** A stand-in for Laya on loopback. `answer` gives a reply's JSON, or writes the response itself and gives nothing. */
export async function startRemoteJudge(answer: (question: any, response: any) => unknown) {
  const calls = []
  const server = createServer(async (request, response) => {
    const call = { question: await json(request), headers: request.headers, hungUp: false }
    response.on('close', () => (call.hungUp = !response.writableEnded))
    calls.push(call)
    const reply = await answer(call.question, response)
    if (reply) response.end(JSON.stringify(reply))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/judge`
  return { url, calls, stop: tracked(() => server.close().closeAllConnections()) }
}
