import { fold } from './text/fold.ts'
import { isPastedLine, standIn } from './text/pasted.ts'
import { borrowed, marker } from './text/spans.ts'
import { tierInChinese } from '../contract/tiers.ts'

const markers = new RegExp(marker, 'g')
const borrowedText = new RegExp(borrowed, 'gm')
const mentionsEffort = /[eｅ][fｆ][fｆ][oｏ][rｒ][tｔ]\s{0,8}[=:＝：]/i
const lineReach = 200

/** `effort=high` and `{effort:high}` also occur in code and logs that were pasted without a fence. */
function isInPastedLine(own: string, { 0: text, index }: RegExpExecArray): boolean {
  if (!/^[e{]/.test(text)) return false
  const before = own.slice(Math.max(0, index - lineReach), index)
  const after = own.slice(index + text.length, index + text.length + lineReach)
  return isPastedLine(`${before.slice(before.lastIndexOf('\n') + 1)}k=v${after.split('\n', 1)[0]}`.trim())
}

/** The effort ids of the markers in the user's own words, lower-cased. */
export function findMarkers(text: string): string[] {
  if (!mentionsEffort.test(text)) return []
  const own = fold(text).replace(borrowedText, standIn.quote)
  return [...own.matchAll(markers)]
    .filter((match) => !isInPastedLine(own, match))
    .map(({ groups }) => groups!.inBrackets ?? groups!.bare!)
    .map((named) => tierInChinese.get(named) ?? named)
}
