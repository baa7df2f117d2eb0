import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { findMarkers } from '../../server/judge/marker.ts'
import { emptyMemory, type JudgeMemory } from '../../server/judge/memory.ts'
import { defaultOptions } from '../../server/judge/options.ts'
import { noteReply } from '../../server/judge/reply.ts'
import { maskSecrets } from '../../server/judge/text/secrets.ts'
import { judgeTurn } from '../../server/judge/turn.ts'
import { loadCorpus, loadFile } from './corpus.ts'

const megabyte = 2 ** 20
const repeats = 9

// prettier-ignore
const hostileUnits = [
  'a', 'a.', 'a ', 'a-', 'a/', '1', '1 ', '1. ', ' ', '\n', '\r\n', '`', '```', '"', "'", "' ", '“', '「', '(', '[', '{',
  '> ', '@', '?', '😀', '\ud83d', '的', '是', '不', '从', '十', '一 ', '不用', '还是不行', '重構', '好，', 'Ａ', 'ok ', 'no ',
  'fix ', "don't ", 'still ', 'error: ', 'at a.b(', 'http://', 'effort=', '[effort=max]', 'x effort=max;\n',
  'translate this: ', 'a\n', 'ж', '<a>', '</a>', '<a></b>', 'a=b\n', 'token=', 'a://a:', 'aB1', 'think harder ',
]

function milliseconds(run: () => unknown): number {
  const start = performance.now()
  run()
  return performance.now() - start
}

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]!

/** The fastest of several runs, so that another process's turn on the core is not counted. */
const fastest = (run: () => unknown): number => Math.min(...Array.from({ length: repeats }, () => milliseconds(run)))

const report = (name: string, time: number): void => console.log(`${name.padEnd(60)}${time.toFixed(2).padStart(9)} ms`)

/** On the turns of the files that are named, or else on the corpus. */
function reportTurns(files: string[]): void {
  const turns = (files.length > 0 ? files.flatMap(loadFile) : loadCorpus()).flatMap((conversation) => {
    let memory = emptyMemory
    return conversation.turns.map(({ text, replyTail = '' }) => {
      const before = noteReply(memory, replyTail, defaultOptions)
      memory = judgeTurn({ text }, before, defaultOptions).memory
      return { text, replyTail, before }
    })
  })
  const times = {
    messages: turns.map(({ text, before }) => fastest(() => judgeTurn({ text }, before, defaultOptions))),
    replies: turns.map(({ replyTail, before }) => fastest(() => noteReply(before, replyTail, defaultOptions))),
  }
  for (const [name, each] of Object.entries(times)) {
    report(`${turns.length} ${name}, median`, quantile(each, 0.5))
    report(`${turns.length} ${name}, 99th percentile`, quantile(each, 0.99))
  }
}

/** A repeated string is a rope, and joining it up is not the judge's work. */
const megabyteOf = (unit: string): string =>
  Buffer.from(unit.repeat(megabyte / unit.length), 'utf16le').toString('utf16le')

function reportHostile(name: string, run: (text: string) => unknown): void {
  const timed = hostileUnits.map((unit) => {
    const text = megabyteOf(unit)
    return { unit, first: milliseconds(() => run(text)), later: fastest(() => run(text)) }
  })
  const slowest = timed.reduce((a, b) => (a.later > b.later ? a : b))
  const slowestAtFirst = timed.reduce((a, b) => (a.first > b.first ? a : b))
  report(`${name}, slowest: ${JSON.stringify(slowest.unit)}`, slowest.later)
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
  const least = (key: 'load' | 'first'): number => Math.min(...runs.map((run) => run[key]))
  if (count === 1) report('new process: loading lib/judge.js', least('load'))
  report(`new process: first judgment, ${name}`, least('first'))
}

const midTask: JudgeMemory = { ...emptyMemory, last: 'high', task: 'high', isFixing: true }
const log = `${megabyteOf('12:01:07 INFO router request 41 done, 用时 3 ms\n')}why? [effort=max]`

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}\n`)
reportTurns(process.argv.slice(2))
reportHostile('1 MB message', (text) => judgeTurn({ text }, midTask, defaultOptions))
reportHostile('1 MB reply', (text) => noteReply(midTask, text, defaultOptions))
report(
  'marker search in a 1 MB log',
  fastest(() => findMarkers(log)),
)
reportHostile('marker search in 1 MB', (text) => findMarkers(`${text} [effort=max]`))
reportHostile('masking 10 kB', (text) => maskSecrets(text.slice(0, 10_000)))
reportColdStart('one sentence', '帮我看看 why the upload fails', 1)
reportColdStart('1 MB of "a."', 'a.', megabyte / 2)
