import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { findMarker } from '../../server/judge/marker.ts'
import { emptyMemory, type JudgeMemory } from '../../server/judge/memory.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import { loadCorpus } from './corpus.ts'

const megabyte = 2 ** 20
const repeats = 9

// prettier-ignore
const hostileUnits = [
  'a', 'a.', 'a ', 'a-', 'a/', '1', '1 ', '1. ', ' ', '\n', '\r\n', '`', '```', '"', "'", "' ", '“', '「', '(', '[', '{',
  '> ', '@', '?', '😀', '\ud83d', '的', '是', '不', '从', '十', '一 ', '不用', '还是不行', '重構', '好，', 'Ａ', 'ok ', 'no ',
  'fix ', "don't ", 'still ', 'error: ', 'at a.b(', 'http://', 'effort=', '[effort=max]', 'x effort=max;\n',
  'translate this: ', 'a\n', 'ж',
]

function milliseconds(run: () => unknown): number {
  const start = performance.now()
  run()
  return performance.now() - start
}

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]!

/** The median of several runs, so that another process's turn on the core is not counted. */
function typical(run: () => unknown): number {
  const times = Array.from({ length: repeats }, () => milliseconds(run))
  return quantile(times, 0.5)
}

function report(name: string, time: number, limit?: number): void {
  const verdict = limit === undefined ? '' : `  ${time < limit ? 'under' : 'OVER'} ${limit} ms`
  console.log(`${name.padEnd(56)}${time.toFixed(2).padStart(9)} ms${verdict}`)
  if (limit !== undefined && time >= limit) process.exitCode = 1
}

function reportCorpus(): void {
  const judgments = loadCorpus().flatMap(({ turns }) => {
    let memory = emptyMemory
    return turns.map((message) => {
      const before = memory
      memory = judgeTurn(message, before, defaultOptions).memory
      return () => judgeTurn(message, before, defaultOptions)
    })
  })
  const times = judgments.map(typical)
  report(`${times.length} corpus turns, median`, quantile(times, 0.5))
  report(`${times.length} corpus turns, 99th percentile`, quantile(times, 0.99), 1)
}

function reportHostile(name: string, run: (text: string) => unknown, limit?: number): void {
  const timed = hostileUnits.map((unit) => {
    // A repeated string is a rope, and joining it up is not the judge's work.
    const text = Buffer.from(unit.repeat(megabyte / unit.length), 'utf16le').toString('utf16le')
    return { unit, first: milliseconds(() => run(text)), later: typical(() => run(text)) }
  })
  const slowest = timed.reduce((a, b) => (a.later > b.later ? a : b))
  const slowestAtFirst = timed.reduce((a, b) => (a.first > b.first ? a : b))
  report(`${name}, slowest: ${JSON.stringify(slowest.unit)}`, slowest.later, limit)
  report(`  at first sight, one run: ${JSON.stringify(slowestAtFirst.unit)}`, slowestAtFirst.first)
}

/** Loading the built judge and its first judgment, each time in a new process. */
function reportColdStart(name: string, unit: string, count: number): void {
  const built = new URL(`${process.env.LIB_DIR ?? '../../lib'}/judge.js`, import.meta.url)
  const script = `
    const text = ${JSON.stringify(unit)}.repeat(${count})
    const start = performance.now()
    const { judgeConversation } = await import(${JSON.stringify(built)})
    const loaded = performance.now()
    judgeConversation([{ text }])
    console.log(JSON.stringify({ load: loaded - start, first: performance.now() - loaded }))`
  const runs = Array.from({ length: repeats }, (): Record<'load' | 'first', number> =>
    JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })),
  )
  const median = (key: 'load' | 'first'): number =>
    quantile(
      runs.map((run) => run[key]),
      0.5,
    )
  if (count === 1) report('new process: loading lib/judge.js', median('load'))
  report(`new process: first judgment, ${name}`, median('first'))
}

const midTask: JudgeMemory = { ...emptyMemory, last: 'high', task: 'high', mending: true }

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}\n`)
reportCorpus()
reportHostile('1 MB message', (text) => judgeTurn({ text, replyTail: text }, midTask, defaultOptions), 5)
reportHostile(
  '"yes" after a 1 MB reply',
  (replyTail) => judgeTurn({ text: 'yes', replyTail }, midTask, defaultOptions),
  5,
)
reportHostile('marker search in 1 MB', (text) => findMarker(`${text} [effort=max]`))
reportColdStart('one sentence', '帮我看看 why the upload fails', 1)
reportColdStart('1 MB of "a."', 'a.', megabyte / 2)
