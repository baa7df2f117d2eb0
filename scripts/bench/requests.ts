import assert from 'node:assert/strict'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { loadCorpus } from '../judge/corpus.ts'
import { alternately, forBoth, type Pair, type ProbedHost } from './hosts.ts'
import type { Figures } from './probe.ts'
import { type Line, line, median, quantile } from './table.ts'

const SESSIONS = 12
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

async function playTurn(host: ProbedHost, session: string, turn: { text: string; reply: string; calls: number }) {
  let step = 0
  host.model.script(() =>
    step < turn.calls ? { tools: [{ name: 'read', args: { file_path: `${step++}.txt` } }] } : { text: turn.reply },
  )
  const { toolResults } = (await host.send(session, turn.text)).at(-1)!
  assert.equal(toolResults.filter((result) => result.includes('fine')).length, turn.calls)
  host.model.requests.length = 0
}

function linesOf({ plain, ours }: Pair<Figures>): Line[] {
  assert.ok(Math.min(...ours.inPlugin) > 0, "The probe did not see the plugin's listeners.")
  const compare = (name: string, read: (figures: Figures) => number) =>
    line(name, { plain: read(plain), ours: read(ours) })
  return [
    compare(`In the plugin per request, median of ${ours.inPlugin.length}`, ({ inPlugin }) => median(inPlugin)),
    compare('In the plugin per request, p99', ({ inPlugin }) => quantile(inPlugin, 0.99)),
    compare('In the plugin, first request after the start', ({ inPlugin }) => inPlugin[0]!),
    compare('Whole host before a request leaves, median', ({ beforeRequest }) => median(beforeRequest)),
    compare('Whole host before a request leaves, p99', ({ beforeRequest }) => quantile(beforeRequest, 0.99)),
    compare('Whole host, processor time per request', ({ cpu, inPlugin }) => cpu / inPlugin.length),
  ]
}

/** Plays the same turns in both hosts. Gives the lines, and one of the plugin's finished sessions. */
export async function measureRequests(hosts: Pair<ProbedHost>) {
  const runs = corpusRuns()
  const subjects = await forBoth(hosts, prepare)
  await alternately(subjects, SESSIONS * TURNS, ({ host, sessions }, round) => {
    const index = Math.floor(round / TURNS)
    const [turn, next] = runs[index]!.slice(round % TURNS)
    const calls = TOOL_CALLS[round % TOOL_CALLS.length]!
    return playTurn(host, sessions[index]!, { text: turn!.text, reply: next!.replyTail || 'Done.', calls })
  })
  const lines = linesOf(await forBoth(hosts, (host) => host.probe<Figures>('figures')))
  const memory = await forBoth(hosts, (host) => host.probe('memory'))
  return { lines: [...lines, line('Memory after those requests', memory, 'MB')], session: subjects.ours.sessions[0]! }
}
