/** The `preview` route takes 64 KB; this leaves room for the rest of the body. */
const mostBytes = 63_000

const bytes = (text: string) => new TextEncoder().encode(JSON.stringify(text)).length

/** Like the judge, keeps the head and the tail of a draft that is too long. */
export function fitDraft(text: string): string {
  let fitted = text
  for (
    let half = mostBytes / 2;
    fitted.length > mostBytes || bytes(fitted) > mostBytes;
    half = Math.floor(half * 0.8)
  ) {
    if (2 * half < text.length) fitted = `${text.slice(0, half)}\n${text.slice(-half)}`
  }
  return fitted
}
