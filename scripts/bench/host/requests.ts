import assert from 'node:assert/strict'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { loadCorpus } from '../../judge/corpus.ts'
import { inTurns, type ProbedHost } from './hosts.ts'
import { type Line, line, median, quantile } from './table.ts'

const SESSIONS = 25
export const TURNS = 10
const TOOL_CALLS = [0, 2, 4, 6]

/** Runs of turns from all over the corpus, so that both languages occur. */
function corpusRuns() {
  const turns = loadCorpus().flatMap((conversation) => conversation.turns)
  const stride = Math.floor(turns.length / SESSIONS)
  return Array.from({ length: SESSIONS }, (_, index) => turns.slice(index * stride))
}

async function prepare(host: ProbedHost) {
  for (let step = 0; step < Math.max(...TOOL_CALLS); step++)
    await writeFile(join(host.workspace, `${step}.txt`), 'fine')
  await host.probe('time-requests')
  return { host, sessions: await Promise.all(Array.from({ length: SESSIONS }, () => host.newSession())) }
}

/** Plays the same turns in both hosts. Gives the lines, and one of the plugin's finished sessions. */
export async function measureRequests(plain: ProbedHost, ours: ProbedHost) {
  const runs = corpusRuns()
  const subjects = [await prepare(plain), await prepare(ours)]
  await inTurns(subjects, SESSIONS * TURNS, async ({ host, sessions }, round) => {
    const index = Math.floor(round / TURNS)
    const [turn, next] = runs[index].slice(round % TURNS)
    let step = 0
    host.model.script(() =>
      step < TOOL_CALLS[round % TOOL_CALLS.length]
        ? { tools: [{ name: 'read', args: { file_path: `${step++}.txt` } }] }
        : { text: next.replyTail || 'Done.' },
    )
    const requests = await host.send(sessions[index], turn.text)
    for (const result of requests.at(-1).toolResults) assert.match(result, /fine/)
    host.model.requests.length = 0
  })

  const [without, { inPlugin, perChunk, beforeRequest, cpu }] = [
    await plain.probe('figures'),
    await ours.probe('figures'),
  ]
  assert.deepEqual([Math.max(...without.inPlugin), Math.min(...inPlugin) > 0], [0, true])
  const count = `${inPlugin.length} requests`
  const lines: Line[] = [
    line(`In the plugin per request, median of ${count}`, 0, median(inPlugin)),
    line('In the plugin per request, p99', 0, quantile(inPlugin, 0.99), { added: 1 }),
    line('In the plugin, first request after the start', 0, inPlugin[0]),
    line('In the plugin per streamed chunk, median', 0, median(perChunk) * 1000, { unit: 'µs' }),
    line('Whole host before a request leaves, median', median(without.beforeRequest), median(beforeRequest)),
    line(
      'Whole host before a request leaves, p99',
      quantile(without.beforeRequest, 0.99),
      quantile(beforeRequest, 0.99),
    ),
    line('Whole host, processor time per request', without.cpu / without.inPlugin.length, cpu / inPlugin.length),
  ]
  return { lines, session: subjects[1].sessions[0] }
}
