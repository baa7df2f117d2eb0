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

/** The effort id of the last marker in the user's own words, lower-cased. */
export function findMarker(text: string): string | null {
  if (!mentionsEffort.test(text)) return null
  const own = fold(text).replace(borrowedText, standIn.quote)
  const groups = [...own.matchAll(markers)].findLast((match) => !isInPastedLine(own, match))?.groups
  const named = groups?.inBrackets ?? groups?.bare
  return named === undefined ? null : (tierInChinese.get(named) ?? named)
}
