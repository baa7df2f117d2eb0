import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { findMarker } from '../../server/judge/marker.ts'
import { emptyMemory, type JudgeMemory } from '../../server/judge/memory.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import type { Message } from '../../server/judge/types.ts'
import { loadCorpus } from '../corpus/load.ts'

const megabyte = 2 ** 20
const repeats = 9

// prettier-ignore
const awkwardUnits = [
  'a', 'a.', 'a ', 'a-', 'a/', '1', '1. ', ' ', '\n', '\r\n', '`', '```', '"', "'", "' ", '“', '「', '(', '[', '{', '> ', '@', '?', '😀', '\ud83d',
  '的', '是', '不', '不用', '还是不行', '重構', '好，', 'Ａ', 'ok ', 'no ', 'fix ', "don't ", 'still ', 'error: ', 'at a.b(', 'http://',
  'effort=', '[effort=max]', 'x effort=max;\n', 'translate this: ', 'a\n', 'ж',
]

function milliseconds(run: () => unknown): number {
  const start = performance.now()
  run()
  return performance.now() - start
}

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]!

/** The median of several runs, so that another process's turn on the core is not counted. */
const typical = (run: () => unknown): number =>
  quantile(
    Array.from({ length: repeats }, () => milliseconds(run)),
    0.5,
  )

function report(name: string, time: number, limit?: number): void {
  const verdict = limit === undefined ? '' : `  ${time < limit ? 'under' : 'OVER'} ${limit} ms`
  console.log(`${name.padEnd(56)}${time.toFixed(3).padStart(9)} ms${verdict}`)
  if (limit !== undefined && time >= limit) process.exitCode = 1
}

function reportSlowest(name: string, run: (text: string) => unknown, size: number, limit?: number): void {
  const timed = awkwardUnits.map((unit) => {
    const text = Buffer.from(unit.repeat(size / unit.length), 'utf16le').toString('utf16le')
    return { unit, time: typical(() => run(text)) }
  })
  if (process.env.ALL)
    console.log(
      timed
        .toSorted((a, b) => b.time - a.time)
        .slice(0, 14)
        .map((t) => JSON.stringify(t.unit) + t.time.toFixed(1))
        .join(' '),
    )
  const { unit, time } = timed.reduce((a, b) => (a.time > b.time ? a : b))
  report(`${name}, slowest: ${JSON.stringify(unit)}`, time, limit)
}

/** Loading and first use of the built judge, each time in a new process. */
function reportColdStart(): void {
  const script = `
    const start = performance.now()
    const { judgeConversation } = await import(${JSON.stringify(new URL('../../lib/judge.js', import.meta.url))})
    const loaded = performance.now()
    judgeConversation([{ text: '帮我看看 why the upload fails' }])
    console.log(JSON.stringify([loaded - start, performance.now() - loaded]))`
  const runs = Array.from({ length: repeats }, (): [number, number] =>
    JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })),
  )
  report(
    'loading lib/judge.js',
    quantile(
      runs.map(([load]) => load),
      0.5,
    ),
  )
  report(
    'its first judgment',
    quantile(
      runs.map(([, first]) => first),
      0.5,
    ),
  )
}

const turns = loadCorpus().flatMap((conversation) => {
  let memory = emptyMemory
  return conversation.turns.map((message): [Message, JudgeMemory] => {
    const before = memory
    memory = judgeTurn(message, before, defaultOptions).memory
    return [message, before]
  })
})
const times = turns.map(([message, memory]) => typical(() => judgeTurn(message, memory, defaultOptions)))
const midTask: JudgeMemory = { ...emptyMemory, last: 'high', task: 'high', mending: true }

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}\n`)
report(`${turns.length} corpus turns, median`, quantile(times, 0.5))
report(`${turns.length} corpus turns, 99th percentile`, quantile(times, 0.99), 1)
reportSlowest('1 MB message', (text) => judgeTurn({ text, replyTail: text }, midTask, defaultOptions), megabyte, 5)
reportSlowest(
  '"yes" after a 1 MB reply',
  (replyTail) => judgeTurn({ text: 'yes', replyTail }, midTask, defaultOptions),
  megabyte,
  5,
)
reportSlowest('marker search in 2 MB', (text) => findMarker(`${text} [effort=max]`), 2 * megabyte)
reportColdStart()
