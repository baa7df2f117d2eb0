import { fold } from './text/fold.ts'
import { isPastedLine } from './text/pasted.ts'
import { borrowed, marker } from './text/spans.ts'

const markersAndBorrowed = new RegExp(`${borrowed}|${marker}`, 'gm')
const mentionsEffort = /[eｅ][fｆ][fｆ][oｏ][rｒ][tｔ]/i
const lineReach = 200

/** `effort=high` and `{effort:high}` also occur in code and logs that were pasted without a fence. */
function isInPastedLine(folded: string, { 0: text, index }: RegExpExecArray): boolean {
  if (!/^[e{]/.test(text)) return false
  const before = folded.slice(Math.max(0, index - lineReach), index)
  const after = folded.slice(index + text.length, index + text.length + lineReach)
  return isPastedLine(`${before.slice(before.lastIndexOf('\n') + 1)}x${after.split('\n', 1)[0]}`.trim())
}

/** The effort id of the last marker in the user's own words, lower-cased. */
export function findMarker(text: string): string | null {
  if (!mentionsEffort.test(text)) return null
  const folded = fold(text)
  const markers: RegExpExecArray[] = []
  for (const match of folded.matchAll(markersAndBorrowed))
    if (match.groups?.inBrackets ?? match.groups?.bare) markers.push(match)
  const groups = markers.findLast((match) => !isInPastedLine(folded, match))?.groups
  return groups?.inBrackets ?? groups?.bare ?? null
}
