const gap = '\n…\n'

const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff

/** At most `maxChars` of the text. People put the request before or after what they paste, so the middle goes. */
export function clip(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const joint = maxChars > 4 * gap.length ? gap : ''
  const room = Math.max(0, Math.floor(maxChars) - joint.length)
  const headEnd = Math.ceil(room / 2)
  const tailStart = text.length - (room - headEnd)
  const head = text.slice(0, splitsPair(text, headEnd) ? headEnd - 1 : headEnd)
  return head + joint + text.slice(splitsPair(text, tailStart) ? tailStart + 1 : tailStart)
}
