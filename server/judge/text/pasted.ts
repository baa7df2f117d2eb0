import { anyOf, borrowed, marker } from './spans.ts'

/** One character each, standing in the user's own words where something was taken out. */
export const standIn = { block: '\ue000', code: '\ue001', quote: '\ue002', url: '\ue003' } as const

// Named groups would make each match several times slower.
const unnamedMarker = marker.replace(/\(\?<\w+>/g, '(?:')
const borrowedOrMarker = new RegExp(`${borrowed}|${unnamedMarker}|\\[(?:image|pasted text) ?#?\\d{0,3}\\]`, 'gm')

const logLine = new RegExp(
  `^(?:${anyOf([
    /\[?\d{2,4}[-/]\d\d[-/]\d\d[ t]\d\d:|\[?\d\d:\d\d:\d\d/,
    /.{0,32}?(?:\[(?:info|warn|warning|error|debug|trace|fatal)\]|\d (?:info|warn|error|debug|trace|fatal) )/,
    /(?:info|warn|warning|debug|trace|fatal|panic|caused by|hint|remote)(?:\[\w{1,12}\])?: /,
    /(?:info|warn|warning|error|debug|trace|fatal) {1,4}(?:\[|[\w.]{1,40}=)|(?:time|ts|level|lvl)=/,
    /at [\w$.<>/]{1,200}(?: ?\(|:\d)|file .{1,200}, line \d|traceback \(|#\d{1,3} {1,4}0x|goroutine \d|npm (?:err|warn)/,
    /\$ |ps [a-z]:\\|[\w.-]{1,32}@[\w.-]{1,32}[: ].{0,80}[$#%] |@@ |diff --git|[+-]{3} [ab]\/|[|│┃├└┌]/,
    /[\w./\\-]{1,120}:\d{1,6}:\d{1,4}/,
  ])})`,
)
const codeStart =
  /^(?:(?:const|let|var) [\w{[].{0,60}=|(?:def|func|fn|function|class) [\w.]{1,60} ?[(:{]|import .{1,80} from |from [\w.]{1,60} import |import [\w.]{1,60};?$|#include|\/\/|\/\*|<\/?[a-z][\w-]{0,20}[ >]|[\w.[\]]{1,60} [:+]?= |select .{1,200} from )/
const codeEnd = /(?:[{}]|[)\]];|[}\]],|\):)$/
/** A longer quotation is material, such as a user's report. */
const longestPhrase = 60
const han = /[\u4e00-\u9fff]/
const errorMessage = /(?:error|exception)(?:\[\w{1,8}\]| [a-z]{1,3}\d{3,5})?: [ -~]*/g

export function isPastedLine(line: string): boolean {
  if (logLine.test(line)) return true
  if (han.test(line.slice(0, 6))) return false
  return codeStart.test(line) || (codeEnd.test(line.slice(-2)) && !/^(?:[a-z']{1,20},? ){3}/.test(line))
}

interface Parts {
  /** As long as the whole text, with blanks and stand-ins where the rest was. */
  own: string
  /** Code blocks, logs and error messages. */
  pasted: string
}

const blank = (length: number, mark: string = standIn.block): string => mark.padEnd(length)

/** Splits folded text into what the user wrote and what they pasted or quoted. Markers belong to neither. */
export function separate(folded: string): Parts {
  let pasted = ''
  const takePasted = (text: string): string => {
    pasted += `${text}\n`
    return blank(text.length)
  }
  const takeBorrowed = (text: string, block?: string, code?: string, quote?: string, url?: string): string => {
    if (block || (quote && text.length > longestPhrase)) return takePasted(text)
    return blank(text.length, code ? standIn.code : quote ? standIn.quote : url ? standIn.url : ' ')
  }
  const own = folded
    .replace(borrowedOrMarker, takeBorrowed)
    .replace(/.{2,}/g, (line: string, start: number) =>
      isPastedLine(line.trim()) ? takePasted(folded.slice(start, start + line.length)) : line,
    )
    .replace(errorMessage, takePasted)
  return { own, pasted }
}
