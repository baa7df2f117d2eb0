import { tierInChinese } from '../contract/tiers.ts'
import { clip } from './clip.ts'
import { fold } from './text/fold.ts'
import { fence, longQuotation, separate, withoutContext } from './text/pasted.ts'
import { endsOf } from './text/tokens.ts'

const bracketed = /[[【{〔] {0,8}effort {0,8}[=:] {0,8}([\w-]{1,32}|低|高|最高) {0,8}[\]】}〕]/g
const bare = /effort(?<![\w/\\&$@#-]effort|\w[.?]effort) {0,8}= {0,8}([a-z](?:[\w-]{0,30}\w)?)(?![\w(=/&]|[.-]\w)/g
const mentionsEffort = /[eｅ][fｆ]{2}[oｏ][rｒ][tｔ]\s{0,8}[=:＝：]/i
const blocks = new RegExp(`${fence}|${longQuotation}`, 'gm')
/** A level in capitals marks a log line, unless the line reads like a sentence. Folding would hide that. */
const logLine =
  /^(?:\S{1,40} )?(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL) (?=.*[a-z])(?!.*(?:, |[?\u4e00-\u9fff])).*/gm
const courtesy = /please|pls|thanks?(?: you)?|谢谢|多谢|麻烦|请/g
/** Of a longer line, this much on each side of a marker tells whether it was pasted. */
const LINE_REACH = 200
/** At each end of a message. */
const MOST_MARKERS = 100
const SLOT = '\ue004'

const blank = (text: string): string => ' '.repeat(text.length)
export const blankMarkers = (folded: string): string => folded.replace(bracketed, blank).replace(bare, blank)

function isInProse(text: string, { 0: marker, index }: RegExpExecArray): boolean {
  const head = text.slice(Math.max(0, index - LINE_REACH), index)
  const before = head.slice(head.lastIndexOf('\n') + 1)
  const [after] = text.slice(index + marker.length, index + marker.length + LINE_REACH).split('\n', 1)
  const isValue = /\w ?= ?$/.test(before) || (/^ *[\w.-]+: $/.test(before) && !after) || /^ \w+=/.test(after!)
  return before === '' || (!isValue && separate(before + SLOT + after).own.includes(SLOT))
}

/** The bare form looks like any other setting, so it counts only at the start or end of the user's own prose. */
function bareMarkers(text: string): string[] {
  const ends = clip(text, 20 * LINE_REACH)
  const { own } = separate(ends.includes('\n') ? ends : ends.replace(/effort *= */g, 'effort='))
  return [...own.matchAll(bare)].flatMap(({ 0: marker, 1: effort, index }) => {
    const sides = [own.slice(0, index), own.slice(index + marker.length)]
    const isAtEnd = sides.some((side) => !/[\p{L}\p{N}]/u.test(side.replace(courtesy, '')))
    return isAtEnd && !/=\S* $/.test(sides[0]!.slice(-LINE_REACH)) && !/^ \w+=/.test(sides[1]!) ? effort! : []
  })
}

/** The efforts that the user's markers name, in order. Beside a bracketed marker, `effort=…` is ordinary text. */
export function findMarkers(message: string): string[] {
  if (!mentionsEffort.test(message)) return []
  const folded = fold(message.trim().replace(/\r\n?/g, '\n').replace(logLine, '``'))
  const text = withoutContext(folded, folded).replace(blocks, '``')
  const found = endsOf([...text.matchAll(bracketed)], MOST_MARKERS)
  const efforts = found.filter((match) => isInProse(text, match)).map((match) => match[1]!)
  return efforts.length > 0 ? efforts.map((effort) => tierInChinese.get(effort) ?? effort) : bareMarkers(text)
}
